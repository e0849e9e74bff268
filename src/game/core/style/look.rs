//! Gathers what drawing depends on into one system parameter, [`Look`], and makes text with it.
//!
//! A system that draws returns at once unless its own data or the look has changed.

use bevy::{ecs::system::SystemParam, prelude::*, text::FontAtlasSet};

use super::{layout::Layout, theme::Theme};
use crate::{
    game::core::app::FrameSystems,
    rules::line::{short_tile, tile_value},
};

/// Under this font size, a tile's long number gives way to a short form such as 128K.
const SMALLEST_LEGIBLE: f32 = 8.0;
/// The width of a bold digit, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.572;

pub fn plugin(app: &mut App) {
    let follow_look = (
        paint_background.run_if(resource_changed::<Theme>),
        free_font_atlases.run_if(resource_changed::<Layout>),
    );
    app.init_resource::<Theme>()
        .init_resource::<Fonts>()
        .add_systems(Update, follow_look.in_set(FrameSystems::Describe));
}

/// The two weights of the built-in cut of Noto Sans.
#[derive(Resource)]
pub struct Fonts {
    pub bold: Handle<Font>,
    pub regular: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        let [bold, regular] = [
            include_bytes!(concat!(env!("OUT_DIR"), "/common-bold.ttf")).as_slice(),
            include_bytes!(concat!(env!("OUT_DIR"), "/common-regular.ttf")),
        ]
        .map(|bytes| fonts.add(Font::from_bytes(bytes.to_vec())));
        Self { bold, regular }
    }
}

/// The theme, the layout and the fonts.
#[derive(SystemParam)]
pub struct Look<'w> {
    pub theme: Res<'w, Theme>,
    pub layout: Res<'w, Layout>,
    fonts: Res<'w, Fonts>,
}

/// A text, with its font and its colour.
#[derive(Bundle)]
pub struct StyledText {
    pub text: Text,
    font: TextFont,
    ink: TextColor,
    second_coat: TextShadow,
}

impl Look<'_> {
    pub fn is_changed(&self) -> bool {
        self.theme.is_changed() || self.layout.is_changed()
    }

    /// The number for a tile whose side is `side`.
    pub fn tile_number(&self, exponent: u8, side: f32) -> (StyledText, TextLayout) {
        let fit = |text: &str| size_to_fit(text, side * 0.82, side * 0.46);
        let mut text = tile_value(exponent).to_string();
        if exponent >= 20 || (exponent >= 10 && fit(&text) < SMALLEST_LEGIBLE) {
            text = short_tile(exponent);
        }
        let (size, ink) = (fit(&text), self.theme.tile(exponent).ink);
        (
            self.text(text, FontWeight::BOLD, size, ink),
            TextLayout::no_wrap(),
        )
    }

    /// `size` is the font size, in the layout's units.
    pub fn text(&self, text: String, weight: FontWeight, size: f32, ink: Color) -> StyledText {
        // Each distinct size costs an atlas of a megabyte, so sizes are whole physical pixels.
        let pixels = (size * self.layout.density).floor().max(1.0);
        let font = match weight {
            FontWeight::BOLD => &self.fonts.bold,
            _ => &self.fonts.regular,
        };
        let font = TextFont {
            font: font.clone().into(),
            // A fallback font is a whole family, from which this picks the face.
            weight,
            font_size: FontSize::Px(pixels / self.layout.density),
            ..default()
        };
        // Bevy blends in linear light, which thins dark letters. Drawing them twice restores their weight.
        let color = if ink.luminance() < 0.1 {
            ink
        } else {
            Color::NONE
        };
        let second_coat = TextShadow {
            offset: Vec2::ZERO,
            color,
        };
        StyledText {
            text: Text(text),
            font,
            ink: TextColor(ink),
            second_coat,
        }
    }
}

/// The largest font size, up to `largest`, at which a bold number fits a width.
pub fn size_to_fit(number: &str, width: f32, largest: f32) -> f32 {
    let glyph_width = |c: char| match c {
        '0'..='9' => DIGIT_WIDTH,
        'A'..='Z' => 0.95,
        _ => 0.42,
    };
    (width / number.chars().map(glyph_width).sum::<f32>()).min(largest)
}

fn paint_background(theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    clear.0 = theme.page;
}

/// Bevy never frees the atlas of a font size, and a resized window has new sizes.
fn free_font_atlases(mut atlases: ResMut<FontAtlasSet>, mut texts: Query<&mut TextFont>) {
    atlases.clear();
    for mut text in &mut texts {
        text.set_changed();
    }
}
