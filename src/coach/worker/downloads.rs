//! Which data files the page should fetch for a job.

use serde::Serialize;

use super::{job::Job, runner::Worker};
use crate::{
    coach::assessment::{Question, network::NETWORKS},
    engine::TableFile,
};

#[derive(Debug, PartialEq, Serialize)]
pub struct Download {
    pub file: &'static str,
    /// The job waits for it, so that hints, reviews and autoplay agree however slow the network is.
    pub is_needed: bool,
}

impl Worker {
    /// The files that the accepted job would use and that are missing. During play the engine's files for
    /// the next tile are listed too, so that they arrive in time.
    pub fn downloads(&self) -> Vec<Download> {
        let in_game = self.record.as_ref().map(|record| record.game.board());
        let (board, doublings, targets) = match (&self.job, in_game) {
            (Some(Job::Rank(asked)), _) => (asked.board, 1, asked.target()..asked.target() + 1),
            (Some(Job::Play { .. }), Some(board)) => (board, 1, 0..0),
            (Some(Job::Review { .. }), Some(board)) => {
                let first = board.size().goal().ilog2() as u8;
                (board, 0, first..Question::new(board, 0).target() + 1)
            }
            _ => return Vec::new(),
        };
        let size = board.size().landscape();
        let played_with = |doublings: u8| TableFile::played_with(size, board.highest() + doublings);
        let of_engine =
            (played_with(doublings).iter()).map(|&file| (file, played_with(0).contains(&file)));
        let networks = (NETWORKS.iter()).filter(|network| {
            network.size == size
                && network
                    .targets
                    .iter()
                    .any(|target| targets.contains(target))
        });
        (of_engine.chain(networks.map(|network| (network.file, true))))
            .filter(|&(file, _)| !self.engine.tables.has(file))
            .map(|(file, is_needed)| Download {
                file: file.name(),
                is_needed,
            })
            .collect()
    }
}
