//! Endgames that are played to their end, with each move judged. Like a puzzle, a drill is no game.

mod drilling;
mod screens;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((drilling::plugin, screens::plugin));
    #[cfg(test)]
    tests::join_tour(app);
}
