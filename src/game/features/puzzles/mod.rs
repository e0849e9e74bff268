//! Puzzles from the lessons and from the player's own mistakes. They are no games, so History never sees them.

mod practice;
mod screens;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

#[cfg(test)]
pub use practice::Practice;
pub use {practice::Practise, screens::OTHER_PRACTICE};

pub fn plugin(app: &mut App) {
    app.add_plugins((practice::plugin, screens::plugin));
    #[cfg(test)]
    tests::join_tour(app);
}
