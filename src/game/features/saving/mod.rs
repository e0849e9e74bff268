//! Saves every change, and never hides that it could not.
//!
//! `current` keeps what is saved about the game in play besides its moves. `writing` hands each change to
//! the library, which a thread writes to the disk (`shared`), and takes back how that went (`status`).

mod current;
mod export;
mod quitting;
mod shared;
mod status;
#[cfg(test)]
mod tests;
mod writing;

use crate::game::prelude::*;

#[cfg(any(test, target_os = "macos"))]
pub use quitting::Quit;
#[cfg(desktop_game)]
pub use writing::SaveSystems;
pub use {
    current::{CurrentSave, MarkCoached},
    export::{failure, ways_out},
    quitting::QuitScreen,
    status::{KnownBests, SaveStatus},
    writing::Autosave,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        current::plugin,
        status::plugin,
        writing::plugin,
        export::plugin,
        quitting::plugin,
    ));
    #[cfg(test)]
    tests::join_tour(app);
}
