//! Backing up and restoring, and what is said while saving fails.

use bevy::prelude::*;

use crate::{
    game::{
        app::{FileKind, Navigate, Screen, Transfer},
        autosave::{Quit, SaveStatus},
        backups::{CopyUnsaved, Restoring, SaveBackup, StorageWarning},
        screens::parts::{buttons, link, progress, sheet},
        ui::{Block, Control, Page, PageKind},
    },
    text::words,
};

/// The button that any other page gains while the player's games are at risk.
pub fn alert(
    In(kind): In<PageKind>,
    saving: Res<SaveStatus>,
    warning: Option<Res<StorageWarning>>,
) -> Option<Control> {
    if saving.error.is_some() {
        return Some(link(words::NOT_SAVED, Screen::Backup).warning());
    }
    let warning = warning.filter(|warning| kind.is_docked() && warning.is_on_show())?;
    Some(own_tab(&warning).unwrap_or(link(words::BACK_UP, Screen::Backup)))
}

fn own_tab(warning: &StorageWarning) -> Option<Control> {
    (warning.is_of_frame()).then(|| Control::new(words::OPEN_OWN_TAB, Transfer::OpenOwnTab))
}

pub fn page(saving: Res<SaveStatus>, warning: Option<Res<StorageWarning>>) -> Page {
    let mut blocks = failure(&saving);
    blocks.push(Block::Text(words::BACKUP_ABOUT));
    blocks.extend(ways_out(&saving));
    if let Some(warning) = warning {
        blocks.push(Block::Note(warning.phrase()));
        blocks.extend(own_tab(&warning).map(|open| buttons([open])));
    }
    blocks.extend([
        Block::NextColumn,
        Block::Heading(words::RESTORE),
        Block::Text(words::RESTORE_ABOUT),
        buttons([Control::new(
            words::RESTORE_PICK,
            Transfer::PickFile(FileKind::Backup),
        )]),
    ]);
    sheet(words::BACKUP, blocks)
}

pub fn restoring_page(Restoring(restore): &Restoring) -> Page {
    sheet(
        words::RESTORE,
        [progress(restore.share_done(), |percent| {
            words::restoring(percent)
        })],
    )
}

pub fn quit_page(saving: &SaveStatus) -> Page {
    let answers = [
        Control::new(words::LEAVE_STAY, Navigate::Back),
        Control::new(words::LEAVE_ANYWAY, Quit),
    ];
    sheet(
        words::LEAVE_TITLE,
        failure(saving)
            .into_iter()
            .chain(ways_out(saving))
            .chain([buttons(answers)]),
    )
}

fn failure(saving: &SaveStatus) -> Vec<Block> {
    let games = saving.unsaved_games;
    let at_risk = (games > 0).then(|| Block::Heading(words::unsaved_games(games)));
    let cause = saving
        .error
        .clone()
        .map(|error| Block::Text(words::saving_fails(error)));
    at_risk.into_iter().chain(cause).collect()
}

fn ways_out(saving: &SaveStatus) -> Vec<Block> {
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
