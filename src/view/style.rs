//! The theme, the layout and the fonts together: all that drawing depends on.

use bevy::{ecs::system::SystemParam, prelude::*, text::FontAtlasSet};

use super::{layout::Layout, theme::Theme};
use crate::{
    app::FrameSystems,
    preferences::SystemLook,
    storage::{Settings, ThemeName},
};

/// The width of a bold digit, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.572;

pub fn plugin(app: &mut App) {
    app.init_resource::<Theme>()
        .init_resource::<Fonts>()
        .add_systems(Update, choose_theme.in_set(FrameSystems::Describe))
        .add_systems(
            Update,
            (
                paint_page.run_if(resource_changed::<Theme>),
                free_font_atlases.run_if(resource_changed::<Layout>),
            )
                .in_set(FrameSystems::Draw),
        );
}

#[derive(Resource)]
struct Fonts {
    bold: Handle<Font>,
    regular: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let mut add = |bytes: &[u8]| fonts.add(Font::from_bytes(bytes.to_vec()));
        Self {
            bold: add(include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf"))),
            regular: add(include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf"))),
        }
    }
}

#[derive(SystemParam)]
pub struct Style<'w> {
    pub theme: Res<'w, Theme>,
    pub layout: Res<'w, Layout>,
    fonts: Res<'w, Fonts>,
}

pub type Label = (Text, TextFont, TextColor, TextShadow);

impl Style<'_> {
    pub fn is_changed(&self) -> bool {
        self.theme.is_changed() || self.layout.is_changed()
    }

    pub fn bold(&self, text: impl Into<String>, size: f32, ink: Color) -> Label {
        self.label(text.into(), &self.fonts.bold, size, ink)
    }

    pub fn regular(&self, text: impl Into<String>, size: f32, ink: Color) -> Label {
        self.label(text.into(), &self.fonts.regular, size, ink)
    }

    fn label(&self, text: String, font: &Handle<Font>, size: f32, ink: Color) -> Label {
        // Each distinct size costs an atlas of a megabyte, so sizes are whole physical pixels.
        let pixels = (size * self.layout.density).floor().max(1.0);
        let font = TextFont {
            font: font.clone().into(),
            font_size: FontSize::Px(pixels / self.layout.density),
            ..default()
        };
        // Bevy blends in linear light, which thins dark letters. A second coat restores them.
        let second_coat = TextShadow {
            offset: Vec2::ZERO,
            color: if ink.luminance() < 0.1 {
                ink
            } else {
                Color::NONE
            },
        };
        (Text(text), font, TextColor(ink), second_coat)
    }
}

/// The largest bold size, up to `largest`, at which a number fits a width.
pub fn size_to_fit(number: &str, width: f32, largest: f32) -> f32 {
    let glyph_width = |c: char| match c {
        '0'..='9' => DIGIT_WIDTH,
        'A'..='Z' => 0.95,
        _ => 0.42,
    };
    (width / number.chars().map(glyph_width).sum::<f32>()).min(largest)
}

fn choose_theme(
    (settings, look): (Res<Settings>, Res<SystemLook>),
    mut chosen: Local<Option<ThemeName>>,
    mut theme: ResMut<Theme>,
) {
    let name = look.theme(&settings);
    if chosen.replace(name) != Some(name) {
        *theme = name.into();
    }
}

fn paint_page(theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    clear.0 = theme.page;
}

/// Bevy never frees the atlas of a font size, and a resized window has new sizes.
fn free_font_atlases(mut atlases: ResMut<FontAtlasSet>, mut texts: Query<&mut TextFont>) {
    atlases.clear();
    for mut text in &mut texts {
        text.set_changed();
    }
}
