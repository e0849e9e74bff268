//! Puts another game in play, and sees that the one that is left is kept.

use chrono::NaiveDate;

use super::lookup::{GameLookup, Source};
use crate::{
    game::{
        features::saving::{Autosave, CurrentSave},
        prelude::*,
    },
    storage::{Left, Library, SavedGame},
};

/// A game this long may have been left by accident, and the player is told where it went.
const MOVES_WORTH_MENTIONING: usize = 10;

pub fn plugin(app: &mut App) {
    app.add_observer(save_new_game)
        .add_observer(start_game)
        .add_observer(resume);
}

/// Starts a game that needs more than the core's `NewGame` can say, such as moves, marks or a day.
#[derive(Event)]
pub struct StartGame {
    pub record: Record,
    /// The date whose daily game was asked for, if one was.
    pub day: Option<NaiveDate>,
}

/// Goes on with a game.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Resume(pub Source);

impl From<Record> for StartGame {
    fn from(record: Record) -> Self {
        Self { record, day: None }
    }
}

#[derive(SystemParam)]
struct Starting<'w> {
    left: Res<'w, CurrentSave>,
    autosave: Res<'w, Autosave>,
    clock: Res<'w, WallClock>,
    notice: ResMut<'w, Notice>,
}

impl Starting<'_> {
    /// Puts away the game that is left, and returns the save of the new one.
    fn begin(&mut self, record: Record, day: Option<NaiveDate>) -> CurrentSave {
        let was_under_way =
            self.left.played >= MOVES_WORTH_MENTIONING && !self.left.board.is_over();
        match self.autosave.with(Library::put_away) {
            Left::Unsaved => self.notice.warning(words::OLD_GAME_NOT_SAVED),
            Left::Saved if was_under_way => self.notice.news(words::OLD_GAME_KEPT),
            Left::Saved | Left::Deleted => {}
        }
        let daily = self
            .autosave
            .with(|library| library.daily_attempt(&record, day));
        CurrentSave::started(&SavedGame {
            daily,
            ..SavedGame::new(record, self.clock.now())
        })
    }
}

fn save_new_game(
    _: On<GameStarted>,
    current: Res<CurrentGame>,
    mut starting: Starting,
    mut commands: Commands,
) {
    commands.insert_resource(starting.begin(current.game().clone().into(), None));
    commands.trigger(Navigate::ToBoard);
}

fn start_game(start: On<StartGame>, mut starting: Starting, mut commands: Commands) {
    let save = starting.begin(start.record.clone(), start.day);
    save.put_in_play(start.record.game.clone(), &mut commands);
    commands.trigger(Navigate::ToBoard);
}

fn resume(event: On<Resume>, mut lookup: GameLookup, mut commands: Commands) {
    match event.0 {
        Source::Current => commands.trigger(Navigate::ToBoard),
        Source::Saved(id) => match lookup
            .autosave
            .with(|library| library.resume(id).inspect(|_| library.save()))
        {
            Some(saved) => {
                CurrentSave::resumed(&saved).put_in_play(saved.record.game, &mut commands);
                commands.trigger(Navigate::ToBoard);
            }
            None => lookup.report_missing(),
        },
        Source::Received => {
            let Some(record) = lookup.record(Source::Received) else {
                return;
            };
            if record.game.board().is_over() {
                return lookup.file(record);
            }
            match lookup.autosave.with(|library| {
                library.keep_received(None);
                library.find(&record)
            }) {
                Some(id) => commands.trigger(Resume(Source::Saved(id))),
                None => commands.trigger(StartGame::from(record)),
            }
        }
    }
}
