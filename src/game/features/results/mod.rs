//! What the player sees of a win and of the end of a game.
//!
//! `panels` takes the toolbar's place for both. `ending` puts the result under the last board, and
//! `confetti` celebrates a win.

mod confetti;
mod ending;
mod panels;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((confetti::plugin, ending::plugin, panels::plugin));
    #[cfg(test)]
    tests::join_tour(app);
}
