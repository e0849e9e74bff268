//! Puts another game in play, and sees that the one that is left is kept.

use bevy::prelude::*;
use chrono::NaiveDate;

use super::{list::GameList, lookup::Lookup};
use crate::{
    game::{
        app::{Navigate, Notice, Seeds, Source, WallClock},
        autosave::Autosave,
        turn::{CurrentGame, ReplaceGame},
    },
    record::Record,
    rules::{Rules, Setup},
    storage::{GameId, Left, Library, Notebook, SavedGame},
    text::words,
};

/// A game this long may have been left by accident, and the player is told where it went.
const MOVES_WORTH_MENTIONING: usize = 10;

pub fn plugin(app: &mut App) {
    app.add_observer(new_game)
        .add_observer(start_game)
        .add_observer(resume)
        .add_observer(note_seen_tiles)
        .add_observer(delete_game);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum NewGame {
    SameRules,
    By(Rules),
    With(Setup),
}

/// Every way to a game that is not yet in the library ends here.
#[derive(Event)]
pub struct StartGame {
    pub record: Record,
    /// The date whose daily game was asked for, if one was.
    pub day: Option<NaiveDate>,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Resume(pub Source);

/// The player knows the tiles of this seed, though no game of theirs has it.
#[derive(Event)]
pub struct SawTiles(pub u64);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct DeleteGame(pub GameId);

impl From<Record> for StartGame {
    fn from(record: Record) -> Self {
        Self { record, day: None }
    }
}

fn new_game(
    event: On<NewGame>,
    current: Res<CurrentGame>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let setup = match *event {
        NewGame::SameRules => seeds.setup(current.game().setup().rules),
        NewGame::By(rules) => seeds.setup(rules),
        NewGame::With(setup) => setup,
    };
    commands.trigger(StartGame::from(Record::new(setup)));
}

fn start_game(
    start: On<StartGame>,
    current: Res<CurrentGame>,
    autosave: Res<Autosave>,
    clock: Res<WallClock>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    let left = current.game();
    let was_under_way = left.moves().len() >= MOVES_WORTH_MENTIONING && !left.board().is_over();
    match autosave.library.with(Library::put_away) {
        Left::Unsaved => notice.warning(words::OLD_GAME_NOT_SAVED),
        Left::Saved if was_under_way => notice.news(words::OLD_GAME_KEPT),
        Left::Saved | Left::Deleted => {}
    }
    let saved = SavedGame {
        daily: autosave
            .library
            .with(|library| library.daily_attempt(&start.record, start.day)),
        ..SavedGame::new(start.record.clone(), clock.now())
    };
    commands.trigger(ReplaceGame(CurrentGame::started(saved)));
    commands.trigger(Navigate::ToBoard);
}

fn resume(event: On<Resume>, mut lookup: Lookup, mut commands: Commands) {
    match event.0 {
        Source::Current => commands.trigger(Navigate::ToBoard),
        Source::Saved(id) => match lookup
            .autosave
            .library
            .with(|library| library.resume(id).inspect(|_| library.save()))
        {
            Some(saved) => {
                commands.trigger(ReplaceGame(CurrentGame::resumed(saved)));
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
            match lookup.autosave.library.with(|library| {
                library.keep_received(None);
                library.find(&record)
            }) {
                Some(id) => commands.trigger(Resume(Source::Saved(id))),
                None => commands.trigger(StartGame::from(record)),
            }
        }
    }
}

fn note_seen_tiles(event: On<SawTiles>, clock: Res<WallClock>, mut autosave: ResMut<Autosave>) {
    autosave.queue_notes(Notebook::of_seen_tiles(event.0, clock.now()));
}

fn delete_game(
    event: On<DeleteGame>,
    autosave: Res<Autosave>,
    current: Res<CurrentGame>,
    (clock, mut seeds): (Res<WallClock>, ResMut<Seeds>),
    mut list: ResMut<GameList>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match autosave
        .library
        .with(|library| library.delete(event.0).map(|()| library.id_in_play()))
    {
        Err(error) => notice.problem(words::not_deleted(error)),
        Ok(Some(_still_in_play)) => {}
        Ok(None) => {
            let record = Record::new(seeds.setup(current.game().setup().rules));
            commands.trigger(ReplaceGame(CurrentGame::started(SavedGame::new(
                record,
                clock.now(),
            ))));
        }
    }

    list.refresh(&autosave);
    commands.trigger(Navigate::BackToList);
}
