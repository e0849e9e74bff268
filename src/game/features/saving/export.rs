//! Hands the player their data as a file or as text, whether or not the store would take it.

use super::{status::SaveStatus, writing::Autosave};
use crate::{game::prelude::*, storage::Library};

pub fn plugin(app: &mut App) {
    app.add_observer(save_backup).add_observer(copy_unsaved);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct SaveBackup;

/// Copies the unsaved games as text, for a disk that is too full for a backup.
#[derive(Event, Clone, Debug, PartialEq)]
struct CopyUnsaved;

fn save_backup(
    _: On<SaveBackup>,
    autosave: Res<Autosave>,
    clock: Res<WallClock>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let backup = autosave.with(Library::backup);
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
    match autosave.with(Library::backup_of_unsaved).to_json() {
        Ok(text) => commands.trigger(Transfer::Copy(text)),
        Err(error) => notice.problem(error),
    }
}

/// What a screen says while saving fails.
pub fn failure(saving: &SaveStatus) -> Vec<Block> {
    let games = saving.unsaved_games;
    let at_risk = (games > 0).then(|| Block::Heading(words::unsaved_games(games)));
    let cause = saving
        .error
        .clone()
        .map(|error| Block::Text(words::saving_fails(error)));
    at_risk.into_iter().chain(cause).collect()
}

/// The buttons that get the player's games out.
pub fn ways_out(saving: &SaveStatus) -> Vec<Block> {
    let save = Control::new(words::BACKUP_SAVE, SaveBackup).primary();
    match saving.unsaved_games {
        0 => vec![buttons([save])],
        games => {
            let copy = Control::new(words::copy_unsaved(games), CopyUnsaved);
            vec![
                buttons([save, copy]),
                Block::Note(words::COPY_UNSAVED_ABOUT),
            ]
        }
    }
}
