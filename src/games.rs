//! Finds the game that an action speaks of, and turns the action into one that carries it.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    action::{Action, Errand, Form, Source, Use},
    app::{Act, ActSystems},
    notice::Notice,
    platform::today,
    record::{Record, daily},
    rules::{Rules, Setup},
    saving::Saver,
    screens::Screen,
    storage::{GameId, Summary},
    turn::Session,
    words,
};

/// A game this long may have been left by accident, and the player is told where it went.
const MOVES_WORTH_MENTIONING: usize = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<History>()
        .init_resource::<Received>()
        .init_resource::<Site>()
        .add_systems(Act, look_up_game.in_set(ActSystems::LookUp));
}

/// The saved games, as they were when a screen that shows them was opened.
#[derive(Resource, Default)]
pub struct History {
    pub games: Vec<(GameId, Summary)>,
    pub current: Option<GameId>,
}

/// Someone's game. It joins the player's own only if they play it.
#[derive(Resource, Default)]
pub struct Received(pub Option<Record>);

/// The address of the game's web page, if one is known, for links.
#[derive(Resource, Default)]
pub struct Site(pub Option<String>);

impl History {
    pub fn daily(&self, date: chrono::NaiveDate) -> Option<&(GameId, Summary)> {
        (self.games.iter()).find(|(_, game)| game.daily.is_some_and(|daily| daily.0 == date))
    }
}

#[derive(SystemParam)]
struct Games<'w> {
    session: Res<'w, Session>,
    site: Res<'w, Site>,
    saver: ResMut<'w, Saver>,
    history: ResMut<'w, History>,
    received: ResMut<'w, Received>,
    notice: ResMut<'w, Notice>,
}

fn look_up_game(mut action: ResMut<Action>, mut games: Games) {
    let rules = games.session.game().setup().rules;
    let found = match &*action {
        Action::NewGame(chosen) => Some(games.new_game(chosen.unwrap_or(rules))),
        Action::PlayDaily => games.daily(),
        &Action::Use(source, purpose) => games.put_to_use(source, purpose),
        &Action::Delete(id) => Some(games.delete(id, rules)),
        Action::Receive(bytes) => games.receive(bytes),
        Action::Open(screen) if screen.shows_history() => return games.list(),
        _ => return,
    };
    *action = found.unwrap_or_default();
    // Resuming changes which game is current, and deleting may have made room.
    games.saver.save_soon();
}

impl Games<'_> {
    fn list(&mut self) {
        *self.history = self.saver.with_library(|library| History {
            games: library.list(),
            current: library.current_id(),
        });
    }

    fn new_game(&mut self, rules: Rules) -> Action {
        let game = self.session.game();
        if game.moves().len() >= MOVES_WORTH_MENTIONING && !game.board().is_over() {
            self.notice.news(words::OLD_GAME_KEPT);
        }
        fresh_game(rules)
    }

    fn daily(&mut self) -> Option<Action> {
        self.list();
        match self.history.daily(today()) {
            Some(&(id, _)) => self.put_to_use(Source::Saved(id), Use::Resume),
            None => Some(Action::Start(Arc::new(daily::game(today())))),
        }
    }

    fn delete(&mut self, id: GameId, rules: Rules) -> Action {
        let was_current = self.saver.with_library(|library| {
            let was_current = library.current_id() == Some(id);
            library.delete(id);
            was_current
        });
        self.list();
        match was_current {
            true => fresh_game(rules),
            false => Action::BackToHistory,
        }
    }

    fn receive(&mut self, bytes: &[u8]) -> Option<Action> {
        let read = Record::read(bytes).map_err(|error| self.notice.problem(error));
        self.received.0.insert(read.ok()?).marks.import = true;
        Some(Action::Open(Screen::Received))
    }

    fn put_to_use(&mut self, source: Source, purpose: Use) -> Option<Action> {
        let record = match source {
            Source::Current => self.session.record().clone(),
            Source::Received => self.received.0.clone()?,
            Source::Saved(id) => {
                let Some(saved) = self.saver.with_library(|library| match purpose {
                    Use::Resume => library.resume(id),
                    _ => library.load(id),
                }) else {
                    self.notice.problem(words::SAVE_MISSING);
                    self.list();
                    return Some(Action::BackToHistory);
                };
                if purpose == Use::Resume {
                    return Some(Action::Resume(Arc::new(saved)));
                }
                saved.record
            }
        };
        Some(match purpose {
            Use::Resume => Action::Start(Arc::new(record)),
            Use::Restart => {
                let mut challenge = record.challenge();
                challenge.marks.import = true;
                Action::Start(Arc::new(challenge))
            }
            Use::Review => Action::Review(Arc::new(record)),
            Use::Watch => Action::Watch(Arc::new(record)),
            Use::Share(form) => Action::Errand(self.share(&record, form)),
            Use::Challenge(form) => Action::Errand(self.share(&record.challenge(), form)),
        })
    }

    fn share(&self, record: &Record, form: Form) -> Errand {
        match (form, &self.site.0) {
            (Form::File, _) => Errand::SaveFile {
                name: format!("twenty48-{}-{}.json", today(), record.game.score()),
                text: record.to_json(),
            },
            (Form::Link, Some(site)) => Errand::Copy(format!("{site}#{}", record.to_code())),
            _ => Errand::Copy(record.to_code()),
        }
    }
}

fn fresh_game(rules: Rules) -> Action {
    Action::Start(Arc::new(Record::new(Setup::random(rules))))
}
