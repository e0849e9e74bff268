//! Boards in the forms that a search can move quickly. All get their moves from `slide_left`.

mod grid;
mod lines;
pub mod packed;
pub mod symmetry;
pub mod wide;

pub use {
    grid::{Grid, Odds, bits},
    lines::LINE_FEATURES,
    packed::Packed,
    symmetry::Symmetry,
    wide::Wide,
};
