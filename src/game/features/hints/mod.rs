//! Help in the game in play: hints, autoplay, and asking before the first help of any kind.

mod autoplay;
mod first_help;
mod hint;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

#[cfg(test)]
pub use autoplay::Pace;
pub use {first_help::Help, hint::Hint};

pub fn plugin(app: &mut App) {
    app.add_plugins((hint::plugin, autoplay::plugin, first_help::plugin));
    #[cfg(test)]
    tests::join_tour(app);
}
