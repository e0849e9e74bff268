//! Icons are strokes on a 24×24 grid. Each is drawn into an image at the screen's own resolution, and cached.

use bevy::{
    asset::RenderAssetUsages, ecs::system::SystemParam, platform::collections::HashMap, prelude::*,
};
use wgpu_types::{Extent3d, TextureDimension, TextureFormat};
use zeno::{Cap, Join};

use crate::{game::core::*, rules::Direction};

/// An icon's side, in units.
const ICON_SIZE: f32 = 22.0;
const STROKE_WIDTH: f32 = 2.3;

pub fn plugin(app: &mut App) {
    // It is a cache, so it does not matter who asks first.
    app.allow_ambiguous_resource::<IconImages>();
    app.init_resource::<IconImages>().add_systems(
        Update,
        forget_icons
            .run_if(resource_changed::<Layout>)
            .in_set(FrameSystems::Describe),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Arrow(Direction),
    Tick,
    Alarm,
    Calendar,
    Clock,
    Bars,
    Globe,
    Grid,
    Share,
    Hint,
    Help,
    Settings,
    Back,
    Close,
    Menu,
    Undo,
    Redo,
    Play,
    Pause,
    StepBack,
    StepForward,
    PreviousMark,
    NextMark,
}

impl Icon {
    /// The icon's outline, in SVG's path notation.
    fn path(self) -> &'static str {
        match self {
            Self::Arrow(Direction::Left) => "M19.5 12 H5 M11.5 5.5 L5 12 L11.5 18.5",
            Self::Arrow(Direction::Right) => "M4.5 12 H19 M12.5 5.5 L19 12 L12.5 18.5",
            Self::Arrow(Direction::Up) => "M12 19.5 V5 M5.5 11.5 L12 5 L18.5 11.5",
            Self::Arrow(Direction::Down) => "M12 4.5 V19 M5.5 12.5 L12 19 L18.5 12.5",
            Self::Tick => "M5 12.5 L10 17.5 L19 7",
            Self::Alarm => {
                "M2.5 12 A9.5 9.5 0 0 1 21.5 12 A9.5 9.5 0 0 1 2.5 12 Z M12 7 V12.5 M12 16.5 V16.8"
            }
            Self::Calendar => "M4 5 H20 V21 H4 Z M4 10.5 H20 M8.5 2.5 V6.5 M15.5 2.5 V6.5",
            Self::Clock => {
                "M2.5 12 A9.5 9.5 0 0 1 21.5 12 A9.5 9.5 0 0 1 2.5 12 Z M12 7 V12 L15.5 14.5"
            }
            Self::Bars => "M5 20 V14 M12 20 V9 M19 20 V4",
            Self::Globe => {
                "M2.5 12 A9.5 9.5 0 0 1 21.5 12 A9.5 9.5 0 0 1 2.5 12 Z M2.5 12 H21.5 \
                 M12 2.65 A13 13 0 0 1 12 21.35 M12 2.65 A13 13 0 0 0 12 21.35"
            }
            Self::Grid => {
                "M3.5 3.5 H10 V10 H3.5 Z M14 3.5 H20.5 V10 H14 Z \
                 M3.5 14 H10 V20.5 H3.5 Z M14 14 H20.5 V20.5 H14 Z"
            }
            Self::Share => "M12 15 V3.5 M7.5 8 L12 3.5 L16.5 8 M5 13 V20 H19 V13",
            Self::Hint => "M9 17 V15.5 L8 13.75 A6.2 6.2 0 1 1 16 13.75 L15 15.5 V17 Z M10 21 H14",
            Self::Help => "M7.5 8 A4.5 4.5 0 1 1 15.18 11.18 L12 14 V15.5 M12 20 V20.3",
            Self::Settings => {
                "M3 7 H6 M12 7 H21 M6.2 7 A2.8 2.8 0 0 1 11.8 7 A2.8 2.8 0 0 1 6.2 7 Z \
                 M3 17 H12 M18 17 H21 M12.2 17 A2.8 2.8 0 0 1 17.8 17 A2.8 2.8 0 0 1 12.2 17 Z"
            }
            Self::Back | Self::StepBack => "M15 5 L8 12 L15 19",
            Self::StepForward => "M9 5 L16 12 L9 19",
            Self::Close => "M6 6 L18 18 M18 6 L6 18",
            Self::Menu => "M4 6 H20 M4 12 H20 M4 18 H20",
            Self::Undo => "M8.5 4 L4 8.5 L8.5 13 M4 8.5 H14.5 A5.5 5.5 0 0 1 14.5 19.5 H9",
            Self::Redo => "M15.5 4 L20 8.5 L15.5 13 M20 8.5 H9.5 A5.5 5.5 0 0 0 9.5 19.5 H15",
            Self::Play => "M7.5 5 L19 12 L7.5 19 Z",
            Self::Pause => "M8.5 5.5 V18.5 M15.5 5.5 V18.5",
            Self::PreviousMark => {
                "M20 6 L14 12 L20 18 M4.1 12 A2.4 2.4 0 0 1 8.9 12 A2.4 2.4 0 0 1 4.1 12 Z \
                 M5.5 12 H7.5 M6.5 11 V13"
            }
            Self::NextMark => {
                "M4 6 L10 12 L4 18 M15.1 12 A2.4 2.4 0 0 1 19.9 12 A2.4 2.4 0 0 1 15.1 12 Z \
                 M16.5 12 H18.5 M17.5 11 V13"
            }
        }
    }

    /// The icon in white on a clear ground, to be tinted by its node.
    fn draw(self, pixels: u32) -> Image {
        let scale = pixels as f32 / 24.0;
        let (coverage, _) = zeno::Mask::new(self.path())
            .style(
                zeno::Stroke::new(STROKE_WIDTH)
                    .cap(Cap::Round)
                    .join(Join::Round),
            )
            .transform(Some(zeno::Transform::scale(scale, scale)))
            .size(pixels, pixels)
            .render();
        let size = Extent3d {
            width: pixels,
            height: pixels,
            depth_or_array_layers: 1,
        };
        let texels = coverage
            .into_iter()
            .flat_map(|alpha| [255, 255, 255, alpha])
            .collect();
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::all());
        Image::new(size, TextureDimension::D2, texels, format, usage)
    }
}

/// The icons drawn so far at the present size.
#[derive(Resource, Default)]
struct IconImages(HashMap<Icon, Handle<Image>>);

#[derive(SystemParam)]
pub struct Icons<'w> {
    drawn: ResMut<'w, IconImages>,
    images: ResMut<'w, Assets<Image>>,
    layout: Res<'w, Layout>,
}

impl Icons<'_> {
    pub fn node(&mut self, icon: Icon, ink: Color) -> impl Bundle + use<> {
        let pixels = (ICON_SIZE * self.layout.density).round().max(1.0) as u32;
        let image =
            (self.drawn.0.entry(icon)).or_insert_with(|| self.images.add(icon.draw(pixels)));
        let node = Node {
            width: px(ICON_SIZE),
            height: px(ICON_SIZE),
            flex_shrink: 0.0,
            ..default()
        };
        (node, ImageNode::new(image.clone()).with_color(ink))
    }
}

fn forget_icons(mut drawn: ResMut<IconImages>) {
    drawn.0.clear();
}
