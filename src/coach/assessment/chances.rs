//! The assessment of a board, from which every hint, grade and number follows.

use serde::{Deserialize, Serialize};

use super::{
    estimate::Estimator,
    goal::{Goal, Question},
    network::is_made,
};
use crate::{
    coach::{parameters::grades::SCALED_CHANCES, players::Player},
    engine::{
        CertainWin, Engine, Odds,
        boards::{
            Grid, Packed,
            packed::{FULL_NIBBLE, pack},
        },
        certain_win,
        exact::{Problem, Unsolved},
    },
    rules::{Direction, spawn::NewTile},
};

/// The number that is shown beside a move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chance {
    pub goal: Goal,
    pub share: f32,
    pub is_exact: bool,
}

/// A tile that can appear after a move, the odds of that, and the player's chance once it has.
#[derive(Clone, Copy, Debug)]
pub struct NextTile {
    pub tile: NewTile,
    pub odds: f32,
    pub chance: f32,
}

/// The chance of each move of one board. The arrays are in the order of `Direction::ALL`.
#[derive(Clone, Debug)]
pub struct Assessment {
    pub question: Question,
    /// `None` if no true chance of the target can be had. Moves are then compared by their exact chance
    /// of lasting a few more, which is never shown or summed.
    pub goal: Option<Goal>,
    /// Each move's chance, or `None` for a blocked move.
    pub shares: [Option<f32>; 4],
    /// What each chance is the mean of. They are empty if there is no goal.
    pub next_tiles: [Vec<NextTile>; 4],
    /// The moves that begin it have a chance of exactly 1. It is looked for only if there is a goal.
    pub win: Option<CertainWin>,
}

impl Assessment {
    pub fn best(&self) -> f32 {
        self.shares.into_iter().flatten().fold(0.0, f32::max)
    }

    /// The chance that a legal move gives away.
    pub fn error(&self, way: Direction) -> f32 {
        self.best() - self.shares[way as usize].unwrap_or(0.0)
    }

    /// The measure that a legal move is graded by.
    pub fn cost(&self, way: Direction) -> f32 {
        cost_of(self.error(way), self.best())
    }

    pub fn chance(&self, way: Direction) -> Option<Chance> {
        let (goal, share) = (self.goal?, self.shares[way as usize]?);
        let is_proved = self.win.is_some_and(|win| win.first[way as usize]);
        let is_exact = is_proved || goal.player == Player::Perfect;
        Some(Chance {
            goal,
            share,
            is_exact,
        })
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> {
        (Direction::ALL.into_iter()).filter(|&way| self.shares[way as usize].is_some())
    }
}

/// The cost of losing this much chance, on a board whose best move has the chance `best`.
pub fn cost_of(loss: f32, best: f32) -> f32 {
    let [least, most] = SCALED_CHANCES;
    loss * most / best.clamp(least, most)
}

/// `on_progress` is given the share of a long solution that is done. `None` if it returns false.
pub fn assess(
    engine: &mut Engine,
    question: Question,
    on_progress: impl FnMut(f32) -> bool,
) -> Option<Assessment> {
    let (board, goal) = (question.board, question.goal());
    let next_tiles = match goal {
        Some(Goal {
            player: Player::Perfect,
            ..
        }) => match solved(engine, &question, on_progress) {
            Err(Unsolved::Stopped) => return None,
            solved => solved.ok(),
        },
        Some(_) => estimated(engine, &question),
        None => None,
    };
    let Some(mut next_tiles) = next_tiles else {
        let risks = engine.risks(&board, Odds::new(question.fours));
        return Some(Assessment {
            question,
            goal: None,
            shares: Direction::ALL.map(|way| board.slide(way).map(|_| 1.0 - risks[way as usize])),
            next_tiles: Default::default(),
            win: None,
        });
    };
    // The proof is slow, and a solution shows whether there can be one.
    let is_sure =
        |tiles: &Vec<NextTile>| !tiles.is_empty() && tiles.iter().all(|next| next.chance == 1.0);
    let may_win =
        goal.is_some_and(|goal| goal.player != Player::Perfect) || next_tiles.iter().any(is_sure);
    let win = may_win
        .then(|| certain_win(&board, question.target()))
        .flatten();
    let shares = std::array::from_fn(|index| {
        let tiles = &mut next_tiles[index];
        if win.is_some_and(|win| win.first[index]) {
            tiles.iter_mut().for_each(|next| next.chance = 1.0);
        }
        // Dividing by the odds' own sum keeps a certainty at exactly 1.
        let (mean, odds) = (tiles.iter()).fold((0.0, 0.0), |(mean, odds), next| {
            (mean + next.odds * next.chance, odds + next.odds)
        });
        (!tiles.is_empty()).then_some(mean / odds)
    });
    Some(Assessment {
        question,
        goal,
        shares,
        next_tiles,
        win,
    })
}

fn solved(
    engine: &mut Engine,
    question: &Question,
    on_progress: impl FnMut(f32) -> bool,
) -> Result<[Vec<NextTile>; 4], Unsolved> {
    let (size, target) = (question.board.size(), question.target().min(FULL_NIBBLE));
    let packed = pack(&question.board, FULL_NIBBLE - 1).ok_or(Unsolved::TooManyBoards)?;
    let problem = Problem {
        size,
        percent_fours: question.fours,
        target,
    };
    engine.solver.solve(problem, packed, on_progress)?;
    let grid = Packed::new(size);
    Ok(after_each_tile(question, packed, target, |board, _| {
        let chance = |(_, after)| match is_made(after, target) {
            true => Some(1.0),
            false => engine.solver.chance(after),
        };
        grid.moves(board).filter_map(chance).fold(0.0, f32::max)
    }))
}

fn estimated(engine: &mut Engine, question: &Question) -> Option<[Vec<NextTile>; 4]> {
    let mut estimator = Estimator::new(engine, question)?;
    let packed = pack(&question.board, FULL_NIBBLE)?;
    Some(after_each_tile(
        question,
        packed,
        question.target(),
        |board, odds| estimator.reply(board, odds),
    ))
}

/// For each move of a packed board, the tiles that can follow. `chance_on` is given the board that one
/// makes, and its odds.
fn after_each_tile(
    question: &Question,
    board: u64,
    target: u8,
    mut chance_on: impl FnMut(u64, f32) -> f32,
) -> [Vec<NextTile>; 4] {
    let (size, mut tiles) = (question.board.size(), <[Vec<_>; 4]>::default());
    let grid = Packed::new(size);
    for (index, after) in grid.moves(board) {
        let next = |(tile, odds): (NewTile, f32)| {
            let (y, x) = size.row_and_column(tile.cell);
            let chance = match is_made(after, target) {
                true => 1.0,
                false => chance_on(
                    grid.with_tile(after, (16 * y + 4 * x) as u32, tile.exponent),
                    odds,
                ),
            };
            NextTile { tile, odds, chance }
        };
        tiles[index] = Odds::new(question.fours)
            .of_tiles(&grid.unpack(after))
            .map(next)
            .collect();
    }
    tiles
}
