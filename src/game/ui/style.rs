//! The theme, the layout, the fonts and the language together: all that drawing depends on.

use bevy::{ecs::system::SystemParam, prelude::*, text::FontAtlasSet};

use super::{layout::Layout, theme::Theme};
use crate::{
    game::{
        app::{Fonts, FrameSystems, Translator},
        settings::{ActiveSettings, SystemPreferences},
    },
    rules::line::tile_value,
    storage::ThemeName,
    text::{Phrase, games::short_tile},
};

// Font sizes, in units.
pub const TITLE: f32 = 24.0;
pub const HEADLINE: f32 = 21.0;
pub const HEADING: f32 = 17.0;
pub const BODY: f32 = 15.0;
pub const SMALL: f32 = 13.0;
pub const TINY: f32 = 11.0;
/// Under this size, a tile's long number gives way to a short form such as 128K.
const SMALLEST_LEGIBLE: f32 = 8.0;

/// The width of a bold digit, as a share of the font size.
const DIGIT_WIDTH: f32 = 0.572;

pub fn plugin(app: &mut App) {
    app.init_resource::<Theme>()
        .add_systems(Update, choose_theme.in_set(FrameSystems::Measure))
        .add_systems(
            Update,
            (
                paint_background.run_if(resource_changed::<Theme>),
                free_font_atlases.run_if(resource_changed::<Layout>),
            )
                .in_set(FrameSystems::Describe),
        );
}

#[derive(SystemParam)]
pub struct Style<'w> {
    pub theme: Res<'w, Theme>,
    pub layout: Res<'w, Layout>,
    fonts: Res<'w, Fonts>,
    translator: Res<'w, Translator>,
}

#[derive(Bundle)]
pub struct Label {
    pub text: Text,
    font: TextFont,
    ink: TextColor,
    second_coat: TextShadow,
}

impl Style<'_> {
    pub fn is_changed(&self) -> bool {
        self.theme.is_changed()
            || self.layout.is_changed()
            || self.translator.is_changed()
            || self.fonts.is_changed()
    }

    pub fn bold(&self, phrase: &Phrase, size: f32, ink: Color) -> Label {
        self.label(self.translator.say(phrase), FontWeight::BOLD, size, ink)
    }

    pub fn regular(&self, phrase: &Phrase, size: f32, ink: Color) -> Label {
        self.label(self.translator.say(phrase), FontWeight::NORMAL, size, ink)
    }

    /// A number in bold, at the largest size up to `largest` that fits a width.
    pub fn number(&self, number: &Phrase, width: f32, largest: f32, ink: Color) -> Label {
        let text = self.translator.say(number);
        let size = size_to_fit(&text, width, largest);
        self.label(text, FontWeight::BOLD, size, ink)
    }

    /// The number for a tile whose side is `side`.
    pub fn tile_number(&self, exponent: u8, side: f32) -> (Label, TextLayout) {
        let fit = |text: &str| size_to_fit(text, side * 0.82, side * 0.46);
        let mut text = tile_value(exponent).to_string();
        if exponent >= 20 || (exponent >= 10 && fit(&text) < SMALLEST_LEGIBLE) {
            text = short_tile(exponent);
        }
        let (size, ink) = (fit(&text), self.theme.tile(exponent).ink);
        (
            self.label(text, FontWeight::BOLD, size, ink),
            TextLayout::no_wrap(),
        )
    }

    fn label(&self, text: String, weight: FontWeight, size: f32, ink: Color) -> Label {
        // Each distinct size costs an atlas of a megabyte, so sizes are whole physical pixels.
        let pixels = (size * self.layout.density).floor().max(1.0);
        let font = match weight {
            FontWeight::BOLD => &self.fonts.bold,
            _ => &self.fonts.regular,
        };
        let font = TextFont {
            font: font.clone().into(),
            // For the fallbacks, which are whole families.
            weight,
            font_size: FontSize::Px(pixels / self.layout.density),
            ..default()
        };
        // Bevy blends in linear light, which thins dark letters. Drawing them twice restores their weight.
        let second_coat = TextShadow {
            offset: Vec2::ZERO,
            color: if ink.luminance() < 0.1 {
                ink
            } else {
                Color::NONE
            },
        };
        Label {
            text: Text(with_whole_words(&self.fonts.drawable(&text))),
            font,
            ink: TextColor(ink),
            second_coat,
        }
    }
}

/// Korean has spaces between its words, but the shaper would end a line after any syllable.
fn with_whole_words(text: &str) -> String {
    let is_hangul = |letter: char| ('가'..='힣').contains(&letter);
    let (mut joined, mut last) = (String::new(), ' ');
    for letter in text.chars() {
        if (is_hangul(last) || is_hangul(letter)) && last != ' ' && letter != ' ' {
            joined.push('\u{2060}');
        }
        joined.push(letter);
        last = letter;
    }
    joined
}

fn size_to_fit(number: &str, width: f32, largest: f32) -> f32 {
    let glyph_width = |c: char| match c {
        '0'..='9' => DIGIT_WIDTH,
        'A'..='Z' => 0.95,
        _ => 0.42,
    };
    (width / number.chars().map(glyph_width).sum::<f32>()).min(largest)
}

fn choose_theme(
    (settings, system): (Res<ActiveSettings>, Res<SystemPreferences>),
    mut chosen: Local<Option<ThemeName>>,
    mut theme: ResMut<Theme>,
) {
    let name = settings.theme_under(&system);
    if chosen.replace(name) != Some(name) {
        *theme = name.into();
    }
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
