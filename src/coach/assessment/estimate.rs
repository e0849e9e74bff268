//! Refines a network's estimate, by following the player's next moves over every tile that could appear.
//!
//! It follows each line of play while it is likely. Few empty cells mean few tiles that can appear, so it
//! looks furthest on the tightest boards.

use rustc_hash::FxHashMap;

use super::{
    goal::Question,
    network::{INPUTS, inputs, is_made},
};
use crate::{
    coach::{
        parameters::grades::{
            FADE_FOR_EACH_MOVE, LEAST_LIKELIHOOD, LEAST_LIKELIHOOD_FOR_ENGINE,
            MOST_EMPTY_CELLS_FOR_FOURS,
        },
        players::Player,
    },
    engine::{
        Engine, Odds, Outlook, TableFile,
        boards::{Grid, Packed, bits},
        evaluation::perceptron::Perceptron,
    },
};

pub struct Estimator<'a> {
    player: Player,
    perceptron: &'static Perceptron,
    engine: &'a mut Engine,
    grid: Packed,
    target: u8,
    fours: u8,
    /// The value of each afterstate that was met, by the bits of the likelihood that it was searched with.
    /// Many new tiles slide to the same cell, so this spares a third of the work.
    known: FxHashMap<(u64, u32), f32>,
}

impl<'a> Estimator<'a> {
    /// `None` if the board has no network, or a table that the player uses is missing.
    pub fn new(engine: &'a mut Engine, question: &Question) -> Option<Self> {
        let (network, size, tables) = (question.network()?, question.board.size(), engine.tables);
        let files = TableFile::played_with(size, question.board.highest());
        files.iter().all(|&file| tables.has(file)).then_some(())?;
        Some(Self {
            player: network.player,
            perceptron: (tables.chances(network.file))
                .filter(|read| read.of_inputs.len() == INPUTS)?,
            engine,
            grid: Packed::new(size),
            target: question.target(),
            fours: question.fours,
            known: FxHashMap::default(),
        })
    }

    /// The chance from an afterstate, without looking ahead.
    fn estimate(&self, after: u64) -> Option<f32> {
        let outlook = Outlook::of(self.engine.tables, &self.grid, after)?;
        let (inputs, count) = inputs(&outlook, self.target, self.fours);
        Some(self.perceptron.chance(&inputs[..count]))
    }

    /// The chance from an afterstate: the mean over every tile that can appear.
    fn searched(&mut self, after: u64, likelihood: f32) -> f32 {
        let (grid, empty) = (self.grid, self.grid.empty_cells(after));
        let is_roomy = empty.count_ones() > MOST_EMPTY_CELLS_FOR_FOURS;
        let odds = Odds::new(if is_roomy { 0 } else { self.fours });
        let cells = empty.count_ones() as f32;
        let mut with_tile = |bit: u32, exponent: u8, odds: f32| match odds / cells {
            0.0 => 0.0,
            share => share * self.reply(grid.with_tile(after, bit, exponent), likelihood * share),
        };
        let on_cell = |bit| with_tile(bit, 1, odds.two) + with_tile(bit, 2, odds.four);
        bits(empty).map(on_cell).sum::<f32>().min(1.0)
    }

    /// The chance with the player to move, at the end of a line that is this likely.
    pub fn reply(&mut self, board: u64, likelihood: f32) -> f32 {
        let likelihood = likelihood * FADE_FOR_EACH_MOVE;
        let Some(after) = self
            .player
            .slide(self.engine, &self.grid, board, self.fours)
        else {
            return 0.0;
        };
        if is_made(after, self.target) {
            return 1.0;
        }
        let is_followed = match self.player {
            Player::Engine => likelihood >= LEAST_LIKELIHOOD_FOR_ENGINE,
            _ => likelihood >= LEAST_LIKELIHOOD,
        };
        let key = (after, if is_followed { likelihood.to_bits() } else { 0 });
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let chance = match is_followed {
            true => self.searched(after, likelihood),
            false => self.estimate(after).unwrap_or(0.0),
        };
        *self.known.entry(key).or_insert(chance)
    }
}
