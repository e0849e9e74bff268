//! The numbers behind the grades: exact chances, and counted trial games.

use rand::rngs::Xoshiro256PlusPlus as Random;
use serde::{Deserialize, Serialize};

use super::{
    engine::Coach,
    model::Model,
    outlook::Seat,
    shape::Shape,
    table::Table,
    task::{Task, run_on},
    trials::{Goal, Trials},
};
use crate::rules::{Board, Direction};

/// Trial games for each move.
pub const TRIALS: u32 = 200;
/// Progress is told, and the work can be stopped, after this many.
const TRIALS_AT_ONCE: u32 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub goal: Goal,
    /// For each open move, in the order of `Direction::ALL`.
    pub moves: Vec<MoveFigures>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveFigures {
    pub direction: Direction,
    /// Of the [`TRIALS`], those that reached the goal.
    pub successes: u32,
    pub risk: f32,
    pub forced_chance: f32,
}

impl Coach {
    /// `goes_on` is told the share that is done, and can stop the work.
    pub fn figures(
        &mut self,
        board: &Board,
        seat: Seat,
        mut goes_on: impl FnMut(f32) -> bool,
    ) -> Option<Figures> {
        let (goal, risks) = (Goal::next_on(board), self.risks(board, seat.odds()));
        let open = Direction::ALL.into_iter().filter_map(|direction| {
            Some(MoveFigures {
                direction,
                successes: 0,
                risk: risks[direction as usize],
                forced_chance: Shape::after(board, direction, seat.odds())?.forced_chance,
            })
        });
        let mut moves: Vec<MoveFigures> = open.collect();
        for batch in 0..TRIALS / TRIALS_AT_ONCE {
            let trials = Trials {
                odds: seat.odds(),
                player: seat.strength,
                goal,
                seed: batch.into(),
            };
            for figures in &mut moves {
                figures.successes += self.try_out(board, figures.direction, trials, TRIALS_AT_ONCE);
            }
            goes_on(((batch + 1) * TRIALS_AT_ONCE) as f32 / TRIALS as f32).then_some(())?;
        }
        Some(Figures { goal, moves })
    }

    /// The move of a simulated player.
    pub fn imitate(&mut self, board: &Board, seat: Seat, random: &mut Random) -> Option<Direction> {
        struct Imitate<'a>(&'a mut Table, Seat, &'a mut Random);
        impl Task for Imitate<'_> {
            type Answer = Option<usize>;
            fn run<M: Model>(self, model: &M, board: M::State) -> Option<usize> {
                let Self(table, seat, random) = self;
                let slid = (seat.strength).slide(model, seat.odds(), table, board, random)?;
                model.slides(board).iter().position(|&other| other == slid)
            }
        }
        run_on(board, Imitate(&mut self.table, seat, random)).map(|index| Direction::ALL[index])
    }

    /// Plays an open move and then trial games, and counts those that reach their goal.
    pub fn try_out(&mut self, board: &Board, way: Direction, trials: Trials, count: u32) -> u32 {
        struct TryOut<'a>(&'a mut Table, Direction, Trials, u32);
        impl Task for TryOut<'_> {
            type Answer = u32;
            fn run<M: Model>(self, model: &M, board: M::State) -> u32 {
                let Self(table, way, trials, count) = self;
                trials.successes(model, table, model.slides(board)[way as usize], 0..count)
            }
        }
        run_on(board, TryOut(&mut self.table, way, trials, count))
    }
}
