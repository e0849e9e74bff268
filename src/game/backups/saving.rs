//! Hands the player their data, whether or not the store would take it.

use bevy::prelude::*;

use crate::{
    game::{
        app::{FileKind, Notice, Transfer, WallClock},
        autosave::Autosave,
    },
    storage::Library,
    text::{games, words},
};

pub fn plugin(app: &mut App) {
    app.add_observer(save_backup).add_observer(copy_unsaved);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct SaveBackup;

/// Copies the unsaved games as text, for a disk that is too full for a backup.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct CopyUnsaved;

fn save_backup(
    _: On<SaveBackup>,
    autosave: Res<Autosave>,
    clock: Res<WallClock>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let backup = autosave.library.with(Library::backup);
    match backup.to_json() {
        Ok(text) => commands.trigger(Transfer::SaveFile {
            name: FileKind::Backup.name(clock.today()),
            text,
        }),
        Err(error) => return notice.problem(error),
    }
    // Queued, since the platform clears the notice as it starts to save.
    let damage = games::file_list(&backup.damaged()).map(words::backup_has_damage);
    if let Some(flaw) = backup.read_error.map(words::backup_incomplete).or(damage) {
        commands.queue(|world: &mut World| world.resource_mut::<Notice>().problem(flaw));
    }
}

/// The games are copied as a small backup, so that pasting it brings them back with their dates and their
/// standing.
fn copy_unsaved(
    _: On<CopyUnsaved>,
    autosave: Res<Autosave>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match autosave.library.with(Library::backup_of_unsaved).to_json() {
        Ok(text) => commands.trigger(Transfer::Copy(text)),
        Err(error) => notice.problem(error),
    }
}
