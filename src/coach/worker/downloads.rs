//! Which of the engine's large files the page should fetch for a job.

use serde::Serialize;

use super::{job::Job, runner::Worker};
use crate::{engine::TableFile, rules::Game};

/// How long a hint waits for a file that is on its way.
const SHORT_WAIT_MILLIS: u32 = 60;
/// Autoplay and reviews wait longer, so that they are the same on every machine.
const LONG_WAIT_MILLIS: u32 = 5000;

#[derive(Debug, PartialEq, Serialize)]
pub struct Download {
    pub file: &'static str,
    /// Counted from the first request for the file.
    pub wait_millis: u32,
}

impl Worker {
    /// The files that the accepted job would use and that are missing. During play those of the next
    /// tile are listed too, with no wait, so that they arrive in time.
    pub fn downloads(&self) -> Vec<Download> {
        let in_game = self.game.as_ref().map(Game::board);
        let (Some(board), wait, doublings) = (match &self.job {
            Some(Job::Rank(asked) | Job::Figures(asked)) => {
                (Some(asked.board), SHORT_WAIT_MILLIS, 1)
            }
            Some(Job::Play { .. }) => (in_game, LONG_WAIT_MILLIS, 1),
            Some(Job::Review { .. }) | None => (in_game, LONG_WAIT_MILLIS, 0),
        }) else {
            return Vec::new();
        };
        let used_after =
            |doublings: u8| TableFile::used_on(board.size(), board.highest() + doublings);
        let download = |file: &TableFile| Download {
            file: file.name(),
            wait_millis: if used_after(0).contains(file) {
                wait
            } else {
                0
            },
        };
        let missing = used_after(doublings)
            .iter()
            .filter(|&&file| !self.engine.tables.has(file));
        missing.map(download).collect()
    }
}
