//! Opens what is pasted, dropped or linked: someone's game, a challenge, a board's numbers, or a backup.
//!
//! `receiving` finds out which of those it is. A game then waits in the `Received` resource while `screens`
//! shows it, and joins the player's own only if they play it.

mod challenges;
mod receiving;
mod screens;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

pub use receiving::{ExpectsBoard, Receive, ReceivedBoard};

pub fn plugin(app: &mut App) {
    app.add_plugins((receiving::plugin, challenges::plugin, screens::plugin));
    #[cfg(test)]
    tests::join_tour(app);
}
