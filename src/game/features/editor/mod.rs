//! Setting up a board, and following a game that is played elsewhere from such a board.

mod editing;
mod editor_screen;
mod follow_screen;
mod following;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        editing::plugin,
        editor_screen::plugin,
        following::plugin,
        follow_screen::plugin,
    ));
    #[cfg(test)]
    tests::join_tour(app);
}
