//! Opens what was pasted, dropped or linked: someone's game, a board's numbers, or a backup.

use std::{fmt, sync::Arc};

use bevy::prelude::*;

use crate::{
    game::{
        app::{FrameSystems, Intent, Navigate, Notice, Opened, Screen, Screens, WallClock},
        autosave::Autosave,
        backups::RestoreBackup,
    },
    record::{Brought, Record, RecordError, Unplayed},
    rules::{Board, notation::Reading},
    storage::{Backup, BackupError, ListedGame, Notebook, Timing},
    text::remarks,
};

/// A few hundredths of a second's work.
const MOVES_A_FRAME: usize = 40_000;

pub fn plugin(app: &mut App) {
    app.init_resource::<KeptShare>()
        .add_observer(read_kept_share)
        .add_observer(receive)
        .add_observer(check_some_moves)
        .add_systems(
            PreUpdate,
            go_on_opening
                .run_if(resource_exists::<Opening>)
                .in_set(FrameSystems::Tick),
        );
}

#[derive(Event, Clone, PartialEq)]
pub struct Receive(pub Arc<[u8]>);

/// Exists while a long game's moves are being checked, a slice in each frame.
#[derive(Resource)]
pub struct Opening(pub Unplayed);

/// Someone's game. It joins the player's own only if they play it.
#[derive(Resource)]
pub struct Received {
    pub record: Record,
    /// The player had played or watched its tiles before it came.
    pub was_seen: bool,
    /// Whether the record answers a challenge that the player sent.
    pub is_reply: bool,
    /// The player's own game against it, if it is a challenge.
    pub answer: Option<ListedGame>,
    pub timing: Option<Timing>,
}

/// The code of the last game that was received and not played, read when the menu opens.
#[derive(Resource, Default)]
pub struct KeptShare(pub Option<Arc<[u8]>>);

#[derive(Event)]
pub struct ReceivedBoard(pub Board);

#[derive(Event, Clone, Debug, PartialEq)]
struct CheckSomeMoves;

/// Keeps megabytes out of the log.
impl fmt::Debug for Receive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Receive({} bytes)", self.0.len())
    }
}

fn receive(
    event: On<Receive>,
    screens: Res<Screens>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let brought = match Brought::new(&event.0) {
        Ok(brought) => brought,
        Err(error) => return notice.problem(error),
    };
    match Backup::find(&brought) {
        Ok(backup) => commands.trigger(RestoreBackup(backup)),
        Err(BackupError::NotABackup) => match Unplayed::read(&brought) {
            Ok(record) => {
                commands.insert_resource(Opening(record));
                commands.trigger(CheckSomeMoves);
            }
            Err(RecordError::NotARecord) => match Reading::of(&brought.text) {
                Ok(reading) => {
                    if let Some(guess) = remarks::guess(reading) {
                        notice.lasting(guess);
                    }
                    commands.trigger(ReceivedBoard(reading.board));
                }
                Err(error)
                    if is_mostly_digits(&brought.text)
                        || screens.last() == Some(&Screen::Editor) =>
                {
                    notice.problem(error)
                }
                Err(_) => notice.problem(RecordError::NotARecord),
            },
            Err(error) => notice.problem(error),
        },
        Err(error) => notice.problem(error),
    }
}

/// Whether a text is mostly digits, and so was meant as a board.
fn is_mostly_digits(text: &str) -> bool {
    text.matches(char::is_numeric).count() > 2 * text.matches(char::is_alphabetic).count()
}

fn read_kept_share(opened: On<Opened>, autosave: Res<Autosave>, mut kept: ResMut<KeptShare>) {
    if opened.0 == Screen::Menu {
        kept.0 = autosave
            .library
            .with(|library| library.received())
            .map(Arc::from);
    }
}

fn go_on_opening(screens: Res<Screens>, mut commands: Commands) {
    match screens.last() {
        Some(Screen::Opening) => commands.queue(Intent::from(CheckSomeMoves)),
        _cancelled => commands.remove_resource::<Opening>(),
    }
}

fn check_some_moves(
    _: On<CheckSomeMoves>,
    mut opening: ResMut<Opening>,
    (mut autosave, clock): (ResMut<Autosave>, Res<WallClock>),
    screens: Res<Screens>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let checked = match opening.0.play_some(MOVES_A_FRAME) {
        Ok(None) => return commands.trigger(Navigate::Open(Screen::Opening)),
        Ok(Some(record)) => Ok(record.clone()),
        Err(error) => Err(error),
    };
    commands.remove_resource::<Opening>();
    match checked {
        Ok(mut record) => {
            // A challenge is the player's own to play.
            record.marks.import |= !record.game.moves().is_empty();
            let seed = record.game.setup().seed;
            let challenge = record.target.filter(|_| record.game.moves().is_empty());
            let (was_seen, answer, reply) = autosave.library.with(|library| {
                library.keep_received(Some(&record.to_code_with_times()));
                let reply =
                    challenge.filter(|&challenge| library.notebook().is_reply(seed, challenge));
                (library.has_seen(seed), library.answer_to(&record), reply)
            });
            if let Some(reply) = reply {
                autosave.queue_notes(Notebook::of_reply(seed, reply, clock.now()));
            }
            if let Some(remark) = opening.0.remark {
                notice.lasting(remark);
            }
            commands.insert_resource(Received {
                timing: Timing::of(&record),
                record,
                was_seen,
                is_reply: reply.is_some(),
                answer,
            });
            commands.trigger(Navigate::Open(Screen::Received));
        }
        Err(error) => {
            notice.problem(error);
            if screens.last() == Some(&Screen::Opening) {
                commands.trigger(Navigate::Back);
            }
        }
    }
}
