//! Icons: strokes on a 24×24 grid, drawn at the screen's own resolution.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    platform::collections::HashMap,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::layout::{Layout, towards};
use crate::{game::app::schedule::FrameSystems, rules::Direction};

/// An icon's side, in units.
const ICON_SIZE: f32 = 22.0;
const STROKE_RADIUS: f32 = 1.15;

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

type Stroke = Vec<Vec2>;

fn line(points: &[(f32, f32)]) -> Stroke {
    points.iter().map(|&point| point.into()).collect()
}

fn square((x, y): (f32, f32), side: f32) -> Stroke {
    line(&[
        (x, y),
        (x + side, y),
        (x + side, y + side),
        (x, y + side),
        (x, y),
    ])
}

/// Clockwise, in degrees from three o'clock.
fn arc(centre: (f32, f32), radius: f32, from: f32, to: f32) -> Stroke {
    let point = |step: u8| Vec2::from_angle(from.lerp(to, f32::from(step) / 16.0).to_radians());
    (0..=16)
        .map(|step| Vec2::from(centre) + point(step) * radius)
        .collect()
}

impl Icon {
    fn mirrored(self) -> Vec<Stroke> {
        let flip = |stroke: Stroke| {
            stroke
                .iter()
                .map(|point| point.with_x(24.0 - point.x))
                .collect()
        };
        self.strokes().into_iter().map(flip).collect()
    }

    fn strokes(self) -> Vec<Stroke> {
        match self {
            Self::Back => vec![line(&[(15.0, 5.0), (8.0, 12.0), (15.0, 19.0)])],
            Self::Close => vec![
                line(&[(6.0, 6.0), (18.0, 18.0)]),
                line(&[(18.0, 6.0), (6.0, 18.0)]),
            ],
            Self::Menu => [6.0, 12.0, 18.0]
                .map(|y| line(&[(4.0, y), (20.0, y)]))
                .into(),
            Self::Undo => vec![
                line(&[(8.5, 4.0), (4.0, 8.5), (8.5, 13.0)]),
                [
                    line(&[(4.0, 8.5)]),
                    arc((14.5, 14.0), 5.5, -90.0, 90.0),
                    line(&[(9.0, 19.5)]),
                ]
                .concat(),
            ],
            Self::Arrow(direction) => {
                let turned = |points: &[(f32, f32)]| {
                    let turn = |point: Vec2| towards(direction).rotate(point) + 12.0;
                    line(points).into_iter().map(turn).collect()
                };
                vec![
                    turned(&[(-7.5, 0.0), (7.0, 0.0)]),
                    turned(&[(0.5, -6.5), (7.0, 0.0), (0.5, 6.5)]),
                ]
            }
            Self::Alarm => vec![
                arc((12.0, 12.0), 9.5, 0.0, 360.0),
                line(&[(12.0, 7.0), (12.0, 12.5)]),
                line(&[(12.0, 16.5), (12.0, 16.8)]),
            ],
            Self::Calendar => vec![
                square((4.0, 5.0), 16.0),
                line(&[(4.0, 10.5), (20.0, 10.5)]),
                line(&[(8.5, 2.5), (8.5, 6.5)]),
                line(&[(15.5, 2.5), (15.5, 6.5)]),
            ],
            Self::Globe => vec![
                arc((12.0, 12.0), 9.5, 0.0, 360.0),
                line(&[(2.5, 12.0), (21.5, 12.0)]),
                arc((3.0, 12.0), 13.0, -46.0, 46.0),
                arc((21.0, 12.0), 13.0, 134.0, 226.0),
            ],
            Self::Grid => [(3.5, 3.5), (14.0, 3.5), (3.5, 14.0), (14.0, 14.0)]
                .map(|corner| square(corner, 6.5))
                .into(),
            Self::Share => vec![
                line(&[(12.0, 15.0), (12.0, 3.5)]),
                line(&[(7.5, 8.0), (12.0, 3.5), (16.5, 8.0)]),
                line(&[(5.0, 13.0), (5.0, 20.0), (19.0, 20.0), (19.0, 13.0)]),
            ],
            Self::Tick => vec![line(&[(5.0, 12.5), (10.0, 17.5), (19.0, 7.0)])],
            Self::Hint => vec![
                [
                    line(&[(9.0, 17.0), (9.0, 15.5)]),
                    arc((12.0, 9.0), 6.2, 130.0, 410.0),
                    line(&[(15.0, 15.5), (15.0, 17.0), (9.0, 17.0)]),
                ]
                .concat(),
                line(&[(10.0, 21.0), (14.0, 21.0)]),
            ],
            Self::Help => vec![
                [
                    arc((12.0, 8.0), 4.5, 180.0, 405.0),
                    line(&[(12.0, 14.0), (12.0, 15.5)]),
                ]
                .concat(),
                line(&[(12.0, 20.0), (12.0, 20.3)]),
            ],
            Self::Settings => [(7.0, 9.0), (17.0, 15.0)]
                .into_iter()
                .flat_map(|(y, knob)| {
                    [
                        line(&[(3.0, y), (knob - 3.0, y)]),
                        arc((knob, y), 2.8, 0.0, 360.0),
                        line(&[(knob + 3.0, y), (21.0, y)]),
                    ]
                })
                .collect(),
            Self::Redo => Self::Undo.mirrored(),
            Self::Play => vec![line(&[(7.5, 5.0), (19.0, 12.0), (7.5, 19.0), (7.5, 5.0)])],
            Self::Pause => [8.5, 15.5].map(|x| line(&[(x, 5.5), (x, 18.5)])).into(),
            Self::StepBack => Self::Back.strokes(),
            Self::PreviousMark => vec![
                line(&[(20.0, 6.0), (14.0, 12.0), (20.0, 18.0)]),
                arc((6.5, 12.0), 1.0, 0.0, 360.0),
                arc((6.5, 12.0), 2.4, 0.0, 360.0),
            ],
            Self::NextMark => Self::PreviousMark.mirrored(),
            Self::StepForward => Self::StepBack.mirrored(),
        }
    }

    /// White on clear, to be tinted by its node.
    fn draw(self, pixels: u32) -> Image {
        let strokes = self.strokes();
        let step = 24.0 / pixels as f32;
        let texel = |index: u32| {
            let point = (UVec2::new(index % pixels, index / pixels).as_vec2() + 0.5) * step;
            let distance = (strokes.iter().flat_map(|stroke| stroke.windows(2)))
                .map(|ends| Segment2d::new(ends[0], ends[1]).closest_point(point))
                .fold(f32::MAX, |least, nearest| {
                    least.min(nearest.distance(point))
                });
            let coverage = ((STROKE_RADIUS - distance) / step + 0.5).clamp(0.0, 1.0);
            [255, 255, 255, (coverage * 255.0) as u8]
        };
        let size = Extent3d {
            width: pixels,
            height: pixels,
            depth_or_array_layers: 1,
        };
        let texels = (0..pixels * pixels).flat_map(texel).collect();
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
