//! A playable, animated 2048, with no menu, no coach and no saving. `examples/minimal.rs` runs it alone.
//!
//! A key press travels through the folders in this order:
//!
//! 1. `input` queues the key, and turns it into the event [`Move`].
//! 2. `turn` slides the tiles, adds the new one, and checks for the win and for game over.
//! 3. `tiles` gives each tile entity a tween towards its new place.
//!
//! `app` sets the order of a frame, and `style` knows the colours and where the board stands.

mod app;
mod input;
mod style;
mod tiles;
mod turn;

use bevy::prelude::*;

pub use {app::*, input::*, style::*, tiles::*, turn::*};

/// The whole core. It needs the plugins of [`bevy_plugins`] or of [`headless_plugins`].
pub fn core_plugin(app: &mut App) {
    app.add_plugins((
        app::plugin,
        input::plugin,
        turn::plugin,
        style::plugin,
        tiles::plugin,
    ));
}
