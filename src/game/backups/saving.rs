//! Hands the player their data, whether or not the store would take it.

use bevy::prelude::*;

use crate::{
    game::{autosave::Autosave, notice::Notice, services::WallClock, transfer::Transfer},
    storage::Library,
    text::{Phrase, words},
};

pub fn plugin(app: &mut App) {
    app.add_observer(save_backup).add_observer(copy_unsaved);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct SaveBackup;

/// For a disk that is too full for a backup.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct CopyUnsaved;

fn save_backup(
    _: On<SaveBackup>,
    autosave: Res<Autosave>,
    clock: Res<WallClock>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let backup = autosave.library.with(Library::backup).map_err(Phrase::from);
    match backup.and_then(|backup| backup.to_json().map_err(Phrase::from)) {
        Ok(text) => commands.trigger(Transfer::SaveFile {
            name: format!("twenty48-backup-{}.json", clock.today()),
            text,
        }),
        Err(error) => notice.problem(words::BackupFailed { error }),
    }
}

fn copy_unsaved(_: On<CopyUnsaved>, autosave: Res<Autosave>, mut commands: Commands) {
    let codes = autosave.library.with(|library| library.unsaved_codes());
    commands.trigger(Transfer::Copy(codes.join("\n\n")));
}
