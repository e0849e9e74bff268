//! Refines a network's estimate, by following the player's next moves over every tile that could appear.

use rustc_hash::FxHashMap;

use super::{
    goal::Question,
    network::{INPUTS, inputs, is_made},
};
use crate::{
    coach::{
        parameters::grades::{
            CALIBRATION_FOR_ENGINE, LEAST_LIKELIHOOD, LEAST_LIKELIHOOD_FOR_ENGINE,
            MOST_EMPTY_CELLS_FOR_FOURS,
        },
        players::Player,
    },
    engine::{
        Engine, Formation, Odds, Outlook, START_OF_LATE_GAME, Source, TableFile,
        boards::{
            Packed,
            packed::{FULL_NIBBLE, cells_with},
        },
        evaluation::perceptron::Perceptron,
        search::LikelyLines,
        tables::endgame::GOALS,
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
            perceptron: (tables.perceptron(network.file, 0))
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
        // In the block endgame whose match makes the target, the engine plays from the book of an exact
        // solution. The network of that solution then knows its chance better than watching could.
        if let Source::Endgame(endgame) = outlook.source
            && endgame.formation == Formation::Block
            && GOALS.contains(&endgame.goal)
            && (endgame.goal + 1..=FULL_NIBBLE).find(|&tile| cells_with(after, tile) == 0)
                == Some(self.target)
        {
            return Some(outlook.value);
        }
        let (inputs, count) = inputs(&outlook, self.target, self.fours);
        let chance = self.perceptron.chance(&inputs[..count]);
        let is_far = self.player == Player::Engine && self.target > START_OF_LATE_GAME;
        let scaled = chance * if is_far { CALIBRATION_FOR_ENGINE } else { 1.0 };
        Some(scaled / (scaled + (1.0 - chance)))
    }
}

impl LikelyLines for Estimator<'_> {
    fn grid(&self) -> Packed {
        self.grid
    }

    fn odds(&self, empty_cells: u32) -> Odds {
        Odds::new(if empty_cells > MOST_EMPTY_CELLS_FOR_FOURS {
            0
        } else {
            self.fours
        })
    }

    fn outcome(&self, after: u64) -> Option<f32> {
        is_made(after, self.target).then_some(1.0)
    }

    fn reply(&mut self, board: u64, likelihood: f32) -> f32 {
        let Some(after) = self
            .player
            .slide(self.engine, &self.grid, board, self.fours)
        else {
            return 0.0;
        };
        let is_followed = match self.player {
            Player::Engine => likelihood >= LEAST_LIKELIHOOD_FOR_ENGINE,
            _ => likelihood >= LEAST_LIKELIHOOD,
        };
        let key = (after, if is_followed { likelihood.to_bits() } else { 0 });
        if let Some(known) = self.outcome(after).or(self.known.get(&key).copied()) {
            return known;
        }
        let chance = match is_followed {
            true => self.searched(after, likelihood),
            false => self.estimate(after).unwrap_or(0.0),
        };
        *self.known.entry(key).or_insert(chance)
    }
}
