//! Saving everything to one file, and restoring it.

mod reminder;
mod restoring;
mod saving;

use bevy::prelude::*;

#[cfg(target_arch = "wasm32")]
pub use reminder::MOVES_WORTH_KEEPING;
#[cfg(any(test, target_arch = "wasm32"))]
pub use reminder::StorageRisk;
pub use {
    reminder::StorageWarning,
    restoring::{RestoreBackup, RestoreFinished, Restoring},
    saving::{CopyUnsaved, SaveBackup},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((saving::plugin, restoring::plugin, reminder::plugin));
}
