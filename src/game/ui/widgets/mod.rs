//! Turns a page's blocks into nodes.

mod banner;
mod blocks;
pub mod button;
mod calendar;
pub mod card;
mod draw;
mod figures;
mod fit;
mod frames;
mod painter;
mod remarks;
mod result_card;
mod scrubber;
mod tooltip;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        button::plugin,
        fit::plugin,
        draw::plugin,
        banner::plugin,
        tooltip::plugin,
    ));
}
