//! Refines a network's estimate, by following the player's next moves over every tile that could appear.

use std::cell::RefCell;

use super::{
    goal::Question,
    network::{INPUTS, inputs, is_made},
};
use crate::{
    coach::{
        parameters::grades::{LEAST_LIKELIHOOD, LEAST_LIKELIHOOD_FOR_ENGINE},
        players::Player,
    },
    engine::{
        Engine, Formation, Odds, TableFile, Tables,
        boards::{
            Packed,
            packed::{FULL_NIBBLE, cells_with},
        },
        evaluation::{endgame::Endgame, perceptron::Perceptron},
        search::LikelyLines,
        tables::endgame::GOALS,
    },
};

pub struct Estimator<'a> {
    player: Player,
    perceptron: &'static Perceptron,
    tables: &'static Tables,
    engine: RefCell<&'a mut Engine>,
    grid: Packed,
    target: u8,
    fours: u8,
}

impl<'a> Estimator<'a> {
    /// `None` if the board has no network, or a table that the player uses is missing.
    pub fn new(engine: &'a mut Engine, question: &Question) -> Option<Self> {
        let (network, size, tables) = (
            question.network()?,
            question.board.dimensions(),
            engine.tables,
        );
        let files = TableFile::played_with(size, question.board.highest());
        files.iter().all(|&file| tables.has(file)).then_some(())?;
        Some(Self {
            player: network.player,
            perceptron: (tables.perceptron(network.file, 0))
                .filter(|read| read.of_inputs.len() == INPUTS)?,
            tables,
            engine: RefCell::new(engine),
            grid: Packed::new(size),
            target: question.target(),
            fours: question.fours,
        })
    }
}

impl Estimator<'_> {
    /// In the block endgame whose match makes the target, the engine plays from the book of an exact
    /// solution. The network of that solution then knows its chance better than watching could.
    fn solved(&self, after: u64) -> Option<f32> {
        let (endgame, turned, _) = Endgame::of(after).filter(|_| self.player == Player::Engine)?;
        let made = (endgame.goal + 1..=FULL_NIBBLE).find(|&tile| cells_with(after, tile) == 0)?;
        let has_book = endgame.formation == Formation::Block && GOALS.contains(&endgame.goal);
        (has_book && made == self.target).then_some(())?;
        Some(endgame.estimate(self.tables.endgame_network(endgame)?, turned))
    }
}

impl LikelyLines for Estimator<'_> {
    fn grid_and_odds(&self) -> (Packed, Odds) {
        (self.grid, Odds::new(self.fours))
    }

    fn least_likelihood(&self) -> f32 {
        match self.player {
            Player::Engine => LEAST_LIKELIHOOD_FOR_ENGINE,
            _ => LEAST_LIKELIHOOD,
        }
    }

    fn outcome(&self, after: u64) -> Option<f32> {
        is_made(after, self.target).then_some(1.0)
    }

    fn estimate(&self, after: u64) -> f32 {
        (self.outcome(after).or_else(|| self.solved(after))).unwrap_or_else(|| {
            let inputs = inputs(self.tables, &self.grid, after, self.target, self.fours);
            inputs.map_or(0.0, |(inputs, count)| {
                self.perceptron.chance(&inputs[..count])
            })
        })
    }

    fn replies(&self, board: u64) -> (impl Iterator<Item = u64>, f32) {
        let engine = &mut self.engine.borrow_mut();
        (
            (self.player.slide(engine, &self.grid, board, self.fours)).into_iter(),
            1.0,
        )
    }
}
