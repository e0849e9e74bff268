//! Which of the engine's large files the page should fetch for a job.

use serde::Serialize;

use super::{job::Job, runner::Worker};
use crate::{engine::TableFile, rules::Game};

#[derive(Debug, PartialEq, Serialize)]
pub struct Download {
    pub file: &'static str,
    /// The job waits for it, so that hints, reviews and autoplay agree however slow the network is.
    pub is_needed: bool,
}

impl Worker {
    /// The files that the accepted job would use and that are missing. During play those of the next
    /// tile are listed too, so that they arrive in time.
    pub fn downloads(&self) -> Vec<Download> {
        let in_game = self.game.as_ref().map(Game::board);
        let (Some(board), doublings) = (match &self.job {
            Some(Job::Rank(asked) | Job::Figures(asked)) => (Some(asked.board), 1),
            Some(Job::Play { .. }) => (in_game, 1),
            Some(Job::Review { .. }) | None => (in_game, 0),
        }) else {
            return Vec::new();
        };
        let used_after =
            |doublings: u8| TableFile::used_on(board.dimensions(), board.highest() + doublings);
        let download = |file: &TableFile| Download {
            file: file.name(),
            is_needed: used_after(0).contains(file),
        };
        let missing = used_after(doublings)
            .iter()
            .filter(|&&file| !self.engine.tables.has(file));
        missing.map(download).collect()
    }
}
