//! The list of all the player's games, and the screens of one of them.

mod game;
mod list;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

#[cfg(test)]
pub use game::DeleteGame;

pub fn plugin(app: &mut App) {
    app.add_plugins((game::plugin, list::plugin));
    #[cfg(test)]
    tests::join_tour(app);
}
