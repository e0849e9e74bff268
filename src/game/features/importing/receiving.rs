//! Finds out what the player has brought, and checks a game's moves, a slice in each frame.

use std::{fmt, sync::Arc};

use crate::{
    game::{
        features::{backups::RestoreBackup, saved_games::Received, saving::Autosave},
        prelude::*,
    },
    record::{ImportedText, RecordError, Unplayed},
    rules::notation::Reading,
    storage::{Backup, BackupError, Notebook, Timing},
    text::remarks,
};

/// The number of moves that are checked in one frame: a few hundredths of a second's work.
const MOVES_A_FRAME: usize = 40_000;

pub fn plugin(app: &mut App) {
    app.add_observer(receive)
        .add_observer(check_some_moves)
        .add_systems(RouteInput, capture_paste.in_set(RouteSystems::Capture))
        .add_systems(
            PreUpdate,
            go_on_opening
                .run_if(resource_exists::<Opening>)
                .in_set(FrameSystems::Tick),
        );
}

/// Shows the progress of [`Opening`].
#[derive(Component)]
#[require(ClosesWhenCovered)]
pub struct OpeningScreen;

/// Shows the game that was [`Received`].
#[derive(Component)]
pub struct ReceivedScreen;

/// Marks a screen on which any text that is pasted was meant as a board.
#[derive(Component, Default)]
pub struct ExpectsBoard;

/// The bytes that the player has pasted, dropped or picked.
#[derive(Event, Clone, PartialEq)]
pub struct Receive(pub Arc<[u8]>);

/// A long game whose moves are being checked, a slice in each frame.
#[derive(Resource)]
pub struct Opening(pub Unplayed);

/// What was received is a board, with no game.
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
    editors: Query<(), (With<ExpectsBoard>, With<TopScreen>)>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let imported = match ImportedText::new(&event.0) {
        Ok(imported) => imported,
        Err(error) => return notice.problem(error),
    };
    match Backup::find(&imported) {
        Ok(backup) => commands.trigger(RestoreBackup(backup)),
        Err(BackupError::NotABackup) => match Unplayed::read(&imported) {
            Ok(record) => {
                commands.insert_resource(Opening(record));
                commands.trigger(CheckSomeMoves);
            }
            Err(RecordError::NotARecord) => match Reading::of(&imported.text) {
                Ok(reading) => {
                    if let Some(guess) = remarks::guess(reading) {
                        notice.lasting(guess);
                    }
                    commands.trigger(ReceivedBoard(reading.board));
                }
                Err(error) if is_mostly_digits(&imported.text) || !editors.is_empty() => {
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

fn capture_paste(mut routing: Routing) {
    let chords = [Chord::Control, Chord::ControlShift];
    routing.capture_shortcut('v', &chords, Transfer::Paste);
}

/// Leaving the screen cancels the opening.
fn go_on_opening(screens: Res<Screens>, mut commands: Commands) {
    match screens.is_top::<OpeningScreen>() {
        true => commands.queue(Intent::from(CheckSomeMoves)),
        false => commands.remove_resource::<Opening>(),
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
        Ok(None) => {
            commands.spawn(OpeningScreen);
            return;
        }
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
            let (was_seen, answer, reply) = autosave.with(|library| {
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
            commands.spawn(ReceivedScreen);
        }
        Err(error) => {
            notice.problem(error);
            if screens.is_top::<OpeningScreen>() {
                commands.trigger(Navigate::Back);
            }
        }
    }
}
