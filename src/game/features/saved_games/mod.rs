//! The player's saved games, for the features that show them: the list of them, loading one, putting another
//! in play, and a card that shows one at a glance.

mod card;
mod list;
mod lookup;
mod switching;
#[cfg(test)]
mod tests;
mod this_game;

use crate::game::prelude::*;

pub use {
    card::{GameCards, plain_card, reply, splits},
    list::{BackToList, GameList, ListsGames},
    lookup::{GameLookup, Received, Source},
    switching::{Resume, StartGame},
    this_game::THIS_GAME,
};

/// Ways to bring games in and to take them out, which History offers above its list.
pub const GAME_FILES: Slot<Control> = Slot::new("game files");

pub fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, switching::plugin, this_game::plugin));
}
