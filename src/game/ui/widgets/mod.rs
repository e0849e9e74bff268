//! Turns a page's blocks into nodes. `draw` finds the blocks that changed, and each other file draws some kinds of block.

mod banner;
mod blocks;
pub mod button;
mod calendar;
pub mod card;
mod draw;
mod fit;
mod frames;
mod numbers;
mod painter;
mod remarks;
mod scrubber;
pub mod shape;
mod summary;
mod tooltip;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        button::plugin,
        fit::plugin,
        frames::plugin,
        draw::plugin,
        banner::plugin,
        tooltip::plugin,
    ));
}
