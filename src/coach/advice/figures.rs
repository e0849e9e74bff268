//! The numbers behind the grades: exact chances, and counted trial games.

use serde::{Deserialize, Serialize};

use super::features::Features;
use crate::{
    coach::players::{Goal, Player, Trials},
    engine::Engine,
    rules::{Board, Direction},
};

/// Trial games for each move.
pub const TRIALS: u32 = 200;
/// Progress is reported, and the work can be stopped, after this many.
const TRIALS_AT_ONCE: u32 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub goal: Goal,
    /// For each legal move, in the order of `Direction::ALL`.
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

/// `goes_on` is given the share that is done, and can stop the work.
pub fn figures(
    engine: &mut Engine,
    board: &Board,
    percent_fours: u8,
    mut goes_on: impl FnMut(f32) -> bool,
) -> Option<Figures> {
    let player = Player::at(board, percent_fours);
    let (goal, risks) = (Goal::next_on(board), engine.risks(board, player.odds()));
    let legal = Direction::ALL.into_iter().filter_map(|direction| {
        Some(MoveFigures {
            direction,
            successes: 0,
            risk: risks[direction as usize],
            forced_chance: Features::after(board, direction, player.odds())?.forced_chance,
        })
    });
    let mut moves: Vec<MoveFigures> = legal.collect();
    for batch in 0..TRIALS / TRIALS_AT_ONCE {
        let trials = Trials {
            player,
            goal,
            seed: batch.into(),
        };
        for figures in &mut moves {
            figures.successes +=
                trials.successes(engine, board, figures.direction, 0..TRIALS_AT_ONCE);
        }
        goes_on(((batch + 1) * TRIALS_AT_ONCE) as f32 / TRIALS as f32).then_some(())?;
    }
    Some(Figures { goal, moves })
}
