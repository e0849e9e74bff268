//! The screen for importing and for backups, and the alert that leads to it while the player's games are at risk.

use super::reminder::StorageWarning;
use crate::game::{
    features::{
        saved_games::GAME_FILES,
        saving::{QuitScreen, SaveStatus, failure, ways_out},
    },
    prelude::*,
};

/// The part of the screen that opens other people's games.
pub const IMPORTING: Slot<Vec<Block>> = Slot::new("importing");

pub fn plugin(app: &mut App) {
    app.add_screen::<BackupScreen, _>(page).add_observer(
        |_: On<Add, BackupScreen>, mut warning: If<ResMut<StorageWarning>>| warning.put_away(),
    );
    GAME_FILES.fill(app, 10, |_| {
        Some(link(words::IMPORT_AND_BACKUP, BackupScreen))
    });
    ALERT.fill(app, 10, |world| {
        let is_failing =
            world.resource::<SaveStatus>().error.is_some() && !explains_failure(world.resource());
        is_failing.then(|| link(words::NOT_SAVED, BackupScreen).warning())
    });
    BOARD_ALERT.fill(app, 10, |world| {
        Some(own_tab(StorageWarning::on_show(world)?).unwrap_or(link(words::BACK_UP, BackupScreen)))
    });
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct BackupScreen;

/// Whether the top screen already explains that saving fails.
fn explains_failure(screens: &Screens) -> bool {
    screens.is_top::<BackupScreen>() || screens.is_top::<QuitScreen>()
}

fn own_tab(warning: &StorageWarning) -> Option<Control> {
    (warning.is_of_frame()).then(|| Control::new(words::OPEN_OWN_TAB, Transfer::OpenOwnTab))
}

fn page(world: &World, saving: Res<SaveStatus>, warning: Option<Res<StorageWarning>>) -> Page {
    let mut blocks = failure(&saving);
    blocks.push(Block::Text(words::BACKUP_ABOUT));
    blocks.extend(ways_out(&saving));
    if let Some(warning) = warning {
        blocks.push(Block::Note(warning.phrase()));
        blocks.extend(own_tab(&warning).map(|open| buttons([open])));
    }
    blocks.extend([
        button(words::RESTORE_PICK, Transfer::PickFile(FileKind::Backup)),
        Block::Note(words::RESTORE_ABOUT),
        Block::NextColumn,
    ]);
    sheet(words::IMPORT_AND_BACKUP, blocks).and(IMPORTING.entries(world).flatten())
}
