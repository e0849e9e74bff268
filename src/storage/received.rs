//! What the library knows of tiles that other people play too: shared games, and the daily game.

use chrono::NaiveDate;

use super::{
    games::{Attempt, Daily, Draft, Imported, ListedGame, SavedGame},
    library::Library,
};
use crate::record::{Record, daily};

const RECEIVED: &str = "received.txt";
/// A longer one would take the room of a browser's own games.
const LONGEST_KEPT_CODE: usize = 1 << 19;

impl Library {
    /// Whether the player has played or watched the tiles of a seed, as far as can be told.
    pub fn has_seen(&mut self, seed: u64) -> bool {
        self.notebook().has_seen(seed)
            || self
                .list()
                .iter()
                .any(|game| game.summary.setup.seed == seed)
    }

    /// The player's first game against a challenge, whether or not it is finished.
    pub fn answer_to(&mut self, challenge: &Record) -> Option<ListedGame> {
        let has_given_tiles = !challenge.game.given_tiles().is_empty();
        let answers = self
            .list()
            .into_iter()
            .filter(|ListedGame { summary: game, .. }| {
                (game.setup, game.target) == (*challenge.game.setup(), challenge.target)
                    && (has_given_tiles || !game.marks.import)
            });
        answers
            .filter(|_| challenge.target.is_some())
            .min_by_key(|game| game.summary.started)
    }

    /// Keeps someone's game without putting it in play, unless it is kept already.
    pub fn file(&mut self, record: Record) {
        self.keep_received(None);
        if self.find(&record).is_none() {
            let (now, id) = (self.clock().now(), self.drafts.ids.draw());
            let (line, imported) = (record.game.line().to_vec(), Imported::of(&record));
            let summary = SavedGame::new(record, now).summary(now);
            self.drafts
                .left
                .push(Draft::new(id, summary, line, imported));
        }
    }

    /// How a new game counts for a day: the one that it was asked for as, or else today. Today's tiles
    /// have one first attempt, whether a challenge, a seed or the menu began it.
    pub fn daily_attempt(
        &mut self,
        record: &Record,
        asked_for: Option<NaiveDate>,
    ) -> Option<Daily> {
        let date = asked_for.unwrap_or_else(|| self.clock().today());
        let (game, setup) = (&record.game, daily::setup(date));
        if *game.setup() != setup || !game.line().is_empty() || !game.given_tiles().is_empty() {
            return None;
        }
        match self.profile.bests.has_tried_daily(date) || self.has_seen(setup.seed) {
            true => asked_for.map(|date| Daily::new(date, Attempt::Repeat)),
            false if date < self.clock().today() => Some(Daily::new(date, Attempt::Late)),
            false => Some(Daily::new(date, Attempt::First)),
        }
    }

    /// The code of the shared game or challenge that was opened last, and has not been played.
    pub fn received(&self) -> Option<Vec<u8>> {
        self.documents.store.get(RECEIVED).ok().flatten()
    }

    /// A failure is ignored, since the sender still has the code.
    pub fn keep_received(&self, code: Option<&str>) {
        let (_lock, store) = (self.documents.store.lock(), &self.documents.store);
        let kept = code.filter(|code| code.len() <= LONGEST_KEPT_CODE);
        if kept.is_none_or(|code| store.set(RECEIVED, code).is_err()) {
            let _ = store.remove(RECEIVED);
        }
    }
}
