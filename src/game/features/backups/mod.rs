//! Saving everything to one file and restoring it, and the warnings while the player's games are at risk.

mod reminder;
mod restoring;
mod screen;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

#[cfg(target_arch = "wasm32")]
pub use reminder::{MOVES_WORTH_KEEPING, StorageRisk, StorageWarning};
pub use {
    restoring::RestoreBackup,
    screen::{BackupScreen, IMPORTING},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((reminder::plugin, restoring::plugin, screen::plugin));
    #[cfg(test)]
    tests::join_tour(app);
}
