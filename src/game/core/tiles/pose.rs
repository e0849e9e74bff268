//! The two components of a tile entity: where the rules have it, and where it is drawn.

use bevy::prelude::*;

use crate::{game::core::style::place_of, rules::Size};

/// A tile of the board as the rules have it. A tile that merged into another has lost this.
#[derive(Component, Clone, Copy, Debug)]
#[require(Name::new("Tile"), ZIndex(1))]
pub struct Tile {
    pub cell: usize,
    pub exponent: u8,
}

/// A tile as it is drawn. It is in cells, not pixels, so a resize does not disturb a tween.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Node)]
pub struct Pose {
    /// The column and the row. They are fractions during a slide.
    pub place: Vec2,
    pub scale: f32,
    /// The exponent on show, which changes when a merge's slide ends.
    pub face: u8,
}

impl Pose {
    /// The pose of a tile whose tweens have ended.
    pub fn resting(tile: Tile, size: Size) -> Self {
        Self {
            place: place_of(tile.cell, size),
            scale: 1.0,
            face: tile.exponent,
        }
    }

    /// The same pose, shrunk to nothing.
    pub fn unseen(self) -> Self {
        Self { scale: 0.0, ..self }
    }
}
