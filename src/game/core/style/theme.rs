//! The colours, which are read from a file in `assets/themes`.

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, de::Error};

/// The colours in use. Everything is drawn again when this resource changes.
#[derive(Resource, Clone, Debug, PartialEq, Deserialize)]
pub struct Theme {
    #[serde(deserialize_with = "hex")]
    pub page: Color,
    #[serde(deserialize_with = "hex")]
    pub ink: Color,
    #[serde(deserialize_with = "hex")]
    pub quiet_ink: Color,
    /// Score boxes, cards and plain buttons.
    pub surface: Paint,
    /// The main button of a page, and chosen options.
    pub accent: Paint,
    /// The game-over and win panels, and notices.
    pub panel: Paint,
    pub panel_button: Paint,
    /// The main button of a panel.
    pub highlight: Paint,
    #[serde(deserialize_with = "hex")]
    pub danger: Color,
    #[serde(deserialize_with = "hex")]
    pub success: Color,
    #[serde(deserialize_with = "hex")]
    pub board: Color,
    #[serde(deserialize_with = "hex")]
    pub cell: Color,
    /// The colours of the tiles 2, 4, 8 and so on. The last serves every higher tile.
    tiles: Vec<Paint>,
}

/// A background, and the colour of text on it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Paint {
    #[serde(deserialize_with = "hex")]
    pub fill: Color,
    #[serde(deserialize_with = "hex")]
    pub ink: Color,
}

impl Theme {
    /// Reads one of the embedded themes.
    pub(crate) fn from_json(json: &str) -> Self {
        serde_json::from_str(json).expect("the tests read every embedded theme")
    }

    pub fn warning(&self) -> Paint {
        Paint {
            fill: self.danger,
            ink: self.page,
        }
    }

    pub fn approval(&self) -> Paint {
        Paint {
            fill: self.success,
            ink: self.page,
        }
    }

    pub fn tile(&self, exponent: u8) -> Paint {
        self.tiles[usize::from(exponent).clamp(1, self.tiles.len()) - 1]
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::from_json(include_str!("../../../../assets/themes/light.json"))
    }
}

impl Paint {
    /// These colours faded towards the background, for a control that cannot be pressed.
    pub fn faded_into(self, ground: Color) -> Self {
        let faded = |colour: Color| colour.to_srgba().mix(&ground.to_srgba(), 0.6).into();
        Self {
            fill: faded(self.fill),
            ink: faded(self.ink),
        }
    }

    /// The same paint with its fill moved towards its ink, as under a pointer.
    pub fn shaded(self, amount: f32) -> Self {
        let fill = self
            .fill
            .to_srgba()
            .mix(&self.ink.to_srgba(), amount)
            .into();
        Self { fill, ..self }
    }
}

fn hex<'de, D: Deserializer<'de>>(from: D) -> Result<Color, D::Error> {
    let colour = Srgba::hex(<&str>::deserialize(from)?);
    colour.map(Color::from).map_err(D::Error::custom)
}
