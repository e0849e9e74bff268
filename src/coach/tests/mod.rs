mod advice;
mod chances;
mod figures;
mod plain;
mod reasons;
mod review;
mod worker;

use crate::{
    coach::{Question, Ranking, rank},
    engine::Engine,
    rules::{Board, Direction, Setup, samples::*},
};

fn ranking_of(text: &str) -> Ranking {
    rank(&mut Engine::default(), Question::new(board(text), 10))
}

fn from(board: Board, seed: u64) -> Setup {
    Setup {
        board: Some(board),
        ..seeded(board.size(), seed)
    }
}
