//! A model of two windows on one store, which do anything in any order.
//!
//! The model remembers each line of moves that a player was told is saved. It forgets one only when
//! the player deletes it, or undoes it and plays another way.

use std::collections::BTreeMap;

use proptest::{prelude::*, sample::Index};

use super::support::*;
use crate::{
    keymap::{KeyCommand, KeyPress},
    record::Record,
    rules::{Direction, Rules, Setup, samples::*, strategies::*},
    storage::{Backup, Change, Library, Millis, Restore, SavedGame, Statistics, Store},
};

#[derive(Clone, Debug)]
enum Step {
    Play(Vec<Direction>),
    Undo(usize),
    NewGame,
    Resume(Index),
    Delete(Index),
    BackUp,
    Restore(Index),
    BindKey,
    /// The store takes this many more writes.
    Fill(usize),
    Free,
    Retry,
    /// The window ends with no last save, and is opened again.
    Kill,
    Close,
    /// As a browser tells a tab that another has written.
    HearOfOtherWindow,
}

fn any_step() -> impl Strategy<Value = Step> {
    prop_oneof![
        8 => prop::collection::vec(any_move(), 1..25).prop_map(Step::Play),
        3 => (1..10usize).prop_map(Step::Undo),
        2 => Just(Step::NewGame),
        3 => any::<Index>().prop_map(Step::Resume),
        1 => any::<Index>().prop_map(Step::Delete),
        1 => Just(Step::BackUp),
        1 => any::<Index>().prop_map(Step::Restore),
        1 => Just(Step::BindKey),
        2 => (0..4usize).prop_map(Step::Fill),
        3 => Just(Step::Free),
        1 => Just(Step::Retry),
        2 => Just(Step::Kill),
        1 => Just(Step::Close),
        1 => Just(Step::HearOfOtherWindow),
    ]
}

fn rules() -> Rules {
    seeded(3, 0).rules
}

#[derive(Clone, Debug, PartialEq)]
struct Line {
    started: Millis,
    moves: Vec<Direction>,
}

impl Line {
    fn of(game: &SavedGame) -> Self {
        Self {
            started: game.started,
            moves: game.record.game.line().to_vec(),
        }
    }

    fn holds(&self, other: &Self) -> bool {
        self.started == other.started && self.moves.starts_with(&other.moves)
    }
}

struct Window {
    library: Library,
    game: SavedGame,
    place: usize,
    /// What this window has done that it has not yet said is saved.
    unconfirmed_keys: Vec<KeyPress>,
    unconfirmed_edits: Vec<Edit>,
}

struct Edit {
    before: Line,
    after: Line,
}

impl Edit {
    /// The player has undone these moves, and played another way.
    fn gives_up(&self, line: &Line) -> bool {
        self.before.holds(line) && !self.after.holds(line)
    }
}

#[derive(Default)]
struct Promises {
    lines: Vec<Line>,
    /// For each window, the lines that it will call saved once its warning goes.
    pending: [Vec<Line>; 2],
    keys: Vec<KeyPress>,
    best_score: u64,
    keys_bound: u32,
    backups: Vec<(String, Vec<Line>)>,
}

impl Promises {
    fn forget(&mut self, is_unwanted: impl Fn(&Line) -> bool) {
        for lines in self.pending.iter_mut().chain([&mut self.lines]) {
            lines.retain(|line| !is_unwanted(line));
        }
    }
}

impl Window {
    fn open(store: &TestStore, place: usize) -> Self {
        let mut library = store.library();
        let game = library
            .resume_last()
            .unwrap_or_else(|| Self::start(&mut library));
        Self {
            library,
            game,
            place,
            unconfirmed_keys: Vec::new(),
            unconfirmed_edits: Vec::new(),
        }
    }

    fn start(library: &mut Library) -> SavedGame {
        let now = library.clock().now();
        let game = SavedGame::new(Record::new(Setup::seeded(rules(), now as u64)), now);
        library.apply(Change::new_game(&game, now));
        game
    }

    fn edit(&mut self, promises: &mut Promises, change: impl FnOnce(&mut Record)) {
        let before = Line::of(&self.game);
        change(&mut self.game.record);
        let mut summary = self.game.summary(0);
        summary.follow(&self.game.record.game);
        self.game = SavedGame::with_summary(self.game.record.clone(), &summary);
        let after = Line::of(&self.game);
        let kept = before
            .moves
            .iter()
            .zip(&after.moves)
            .take_while(|(old, new)| old == new)
            .count();
        let summary = self.game.summary(self.library.clock().now());
        self.library.apply(Change {
            is_new_game: false,
            imported: Default::default(),
            summary,
            kept,
            added: after.moves[kept..].to_vec(),
        });
        let edit = Edit { before, after };
        promises.forget(|line| edit.gives_up(line));
        promises.pending[self.place].push(edit.after.clone());
        self.unconfirmed_edits.push(edit);
    }

    fn take(&mut self, step: Step, store: &TestStore, promises: &mut Promises) {
        match step {
            Step::Play(moves) => {
                for direction in moves {
                    self.edit(promises, |record| _ = record.game.play(direction));
                }
            }
            Step::Undo(count) => (0..count).for_each(|_| {
                self.edit(promises, |record| {
                    record.marks.undo |= record.game.undo().is_some()
                })
            }),
            Step::NewGame => {
                if self.library.put_away() == crate::storage::Left::Saved {
                    promises.lines.push(Line::of(&self.game));
                }
                self.game = Self::start(&mut self.library);
            }
            Step::Resume(place) => {
                if let Some(game) = self.listed(place).and_then(|id| self.library.resume(id)) {
                    self.game = game;
                }
            }
            Step::Delete(place) => self.delete(place, promises),
            Step::BackUp => {
                self.confirm(promises);
                let lines = [&promises.lines[..], &promises.pending[self.place]].concat();
                promises
                    .backups
                    .push((self.library.backup().to_json().unwrap(), lines));
            }
            Step::Restore(_) if promises.backups.is_empty() => {}
            Step::Restore(place) => {
                let (json, lines) = place.get(&promises.backups);
                let mut restore =
                    Restore::begin(Backup::read(json.as_bytes()).unwrap(), &mut self.library);
                let outcome = std::iter::repeat_with(|| restore.step(&mut self.library))
                    .flatten()
                    .next();
                if let Some(game) = restore.resume(&mut self.library) {
                    self.game = game;
                }
                if outcome.unwrap().error.is_none() {
                    promises.lines.extend(lines.iter().cloned());
                }
            }
            Step::BindKey => {
                promises.keys_bound += 1;
                let key = KeyPress {
                    position: format!("F{}", 100 + promises.keys_bound),
                    letter: None,
                };
                self.library
                    .profile
                    .settings
                    .keys
                    .bind(KeyCommand::Undo, &key);
                self.unconfirmed_keys.push(key);
            }
            Step::Fill(writes) => store.fail_after(writes),
            Step::Free => store.free(),
            Step::Retry => {}
            Step::Kill => self.reopen(store, promises),
            Step::Close => {
                self.library.save();
                self.library.rescue_if_overwritten();
                self.confirm(promises);
                self.reopen(store, promises);
            }
            Step::HearOfOtherWindow => self.library.rescue_if_overwritten(),
        }
        self.library.save();
        self.confirm(promises);
    }

    fn reopen(&mut self, store: &TestStore, promises: &mut Promises) {
        promises.pending[self.place].clear();
        *self = Self::open(store, self.place);
    }

    fn listed(&mut self, place: Index) -> Option<crate::storage::GameId> {
        let games = self.library.list();
        (!games.is_empty()).then(|| place.get(&games).id)
    }

    fn delete(&mut self, place: Index, promises: &mut Promises) {
        let Some(id) = self.listed(place) else {
            return;
        };
        let deleted = Line::of(&self.library.load(id).unwrap());
        self.library.delete(id).unwrap();
        promises.forget(|line| deleted.holds(line));
        for (_, lines) in &mut promises.backups {
            lines.retain(|line| line.started != deleted.started);
        }
        if self.library.id_in_play().is_none() {
            self.game = Self::start(&mut self.library);
        }
    }

    /// With no warning on the screen, the player takes everything to be saved.
    fn confirm(&mut self, promises: &mut Promises) {
        // An edit reaches the store only when it can be saved, and may outdate a later promise.
        let edits = &self.unconfirmed_edits;
        promises
            .lines
            .retain(|line| !edits.iter().any(|edit| edit.gives_up(line)));
        if self.library.save_error.is_none() {
            self.unconfirmed_edits.clear();
            promises.lines.append(&mut promises.pending[self.place]);
            promises.keys.append(&mut self.unconfirmed_keys);
            promises.best_score = promises.best_score.max(self.game.unassisted_peak.score);
        }
    }
}

fn stored_games(store: &TestStore) -> Vec<SavedGame> {
    let mut library = store.library();
    let games = library
        .list()
        .iter()
        .map(|game| library.load(game.id).unwrap())
        .collect();
    assert!(library.take_problems().is_empty() && store.names("damaged").unwrap().is_empty());
    games
}

fn assert_kept(store: &TestStore, promises: &Promises) {
    let stored: Vec<Line> = stored_games(store).iter().map(Line::of).collect();
    for line in promises.lines.iter().filter(|line| !line.moves.is_empty()) {
        assert!(stored.iter().any(|game| game.holds(line)), "lost {line:?}");
    }
    let library = store.library();
    assert!(
        promises
            .keys
            .iter()
            .all(|key| library.profile.settings.keys.command_of(key).is_some())
    );
    assert!(library.profile.bests.peak(rules(), false).score >= promises.best_score);
}

fn assert_statistics_equal_a_recount(store: &TestStore) {
    let (stored, mut best) = (stored_games(store), 0);
    let mut is_unassisted: BTreeMap<Millis, bool> = BTreeMap::new();
    for game in &stored {
        let versions = || stored.iter().filter(|other| other.started == game.started);
        let top_score = versions().map(|version| version.peak.score).max();
        let has_no_help = !game.record.marks.undo;
        *is_unassisted.entry(game.started).or_default() |=
            game.ended_unassisted || (has_no_help && Some(game.peak.score) == top_score);
        best = best.max(if has_no_help {
            game.record.game.score()
        } else {
            0
        });
    }
    let mut library = store.library();
    let games = library.list();
    for assisted in [false, true] {
        let counted = Statistics::of(&games, &library.profile.bests, rules(), assisted);
        assert_eq!(
            counted.games.len(),
            is_unassisted
                .values()
                .filter(|&&plain| plain != assisted)
                .count()
        );
        assert!(counted.wins() == 0 && (assisted || counted.best.score >= best));
    }
}

proptest! {
    #![proptest_config(cases(1500))]

    #[test]
    fn no_game_that_was_said_to_be_saved_is_lost(steps in prop::collection::vec((0..2usize, any_step()), 1..60)) {
        let (store, mut promises) = (TestStore::default(), Promises::default());
        let mut windows = [0, 1].map(|place| Window::open(&store, place));
        for (window, step) in steps {
            windows[window].take(step, &store, &mut promises);
            assert_kept(&store, &promises);
        }
        assert_statistics_equal_a_recount(&store);
    }
}
