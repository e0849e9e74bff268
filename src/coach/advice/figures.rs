//! The numbers behind the grades: each move's chance with best play, its risks, and counted trial games.

use serde::{Deserialize, Serialize};

use super::features::Features;
use crate::{
    coach::{
        parameters::trials::FIRST_EXPERT_TRIALS,
        players::{Goal, Player, Strength, Trials, next_big_tile},
    },
    engine::{Chances, Engine, certain_win},
    rules::{Board, Direction},
};

/// Trial games for each move.
pub const TRIALS: u32 = 200;
/// Progress is reported, and the work can be stopped, after this many.
const TRIALS_AT_ONCE: u32 = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub chances: Chances,
    /// For each legal move, in the order of `Direction::ALL`.
    pub moves: Vec<MoveFigures>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveFigures {
    pub direction: Direction,
    /// Of the [`TRIALS`] of a club player, those that made the target. `None` on an expert's board.
    pub successes: Option<u32>,
    pub risk: f32,
    pub forced_chance: f32,
}

/// Solved or learnt where that can be done, and otherwise counted in the expert's trial games.
/// `goes_on` is given the share that is done, and can stop the work.
pub fn best_play(
    engine: &mut Engine,
    board: &Board,
    percent_fours: u8,
    mut goes_on: impl FnMut(f32) -> bool,
) -> Option<Chances> {
    let known = (engine.exact_chances(board, percent_fours, &mut goes_on))
        .or_else(|| engine.endgame_chances(board, percent_fours));
    let chances = known.or_else(|| {
        let (expert, target) = (
            Player {
                strength: Strength::Expert,
                percent_fours,
            },
            next_big_tile(board),
        );
        let counts = count_trials(engine, board, expert, target, goes_on)?;
        Some(Chances::new(target, counts.map(Count::share), false))
    })?;
    Some(chances.with(certain_win(board)))
}

pub fn figures(
    engine: &mut Engine,
    board: &Board,
    percent_fours: u8,
    mut goes_on: impl FnMut(f32) -> bool,
) -> Option<Figures> {
    let player = Player::at(board, percent_fours);
    let part = if player.strength == Strength::Expert {
        1.0
    } else {
        0.5
    };
    let chances = best_play(engine, board, percent_fours, |share| goes_on(share * part))?;
    let counts = match player.strength {
        Strength::Expert => None,
        _ => Some(count_trials(
            engine,
            board,
            player,
            chances.target(),
            |share| goes_on(part + share * part),
        )?),
    };
    let risks = engine.risks(board, player.odds());
    let legal = Direction::ALL.into_iter().filter_map(|direction| {
        Some(MoveFigures {
            direction,
            successes: counts.map(|counts| counts[direction as usize].successes),
            risk: risks[direction as usize],
            forced_chance: Features::after(board, direction, player.odds())?.forced_chance,
        })
    });
    Some(Figures {
        chances,
        moves: legal.collect(),
    })
}

#[derive(Clone, Copy, Default)]
struct Count {
    games: u32,
    successes: u32,
}

impl Count {
    fn share(self) -> f32 {
        self.successes as f32 / self.games.max(1) as f32
    }
}

/// The [`TRIALS`] after each move. The expert's games are slow, so they stop early if it wins them all.
fn count_trials(
    engine: &mut Engine,
    board: &Board,
    player: Player,
    target: u8,
    mut goes_on: impl FnMut(f32) -> bool,
) -> Option<[Count; 4]> {
    let mut counts = [Count::default(); 4];
    for played in (0..TRIALS).step_by(TRIALS_AT_ONCE as usize) {
        let trials = Trials {
            player,
            goal: Goal::Tile(target),
            seed: (played / TRIALS_AT_ONCE).into(),
        };
        for (way, count) in Direction::ALL.into_iter().zip(&mut counts) {
            let is_settled = player.strength == Strength::Expert
                && count.games >= FIRST_EXPERT_TRIALS
                && count.successes == count.games;
            if board.slide(way).is_some() && !is_settled {
                count.successes += trials.successes(engine, board, way, 0..TRIALS_AT_ONCE);
                count.games += TRIALS_AT_ONCE;
            }
        }
        goes_on((played + TRIALS_AT_ONCE) as f32 / TRIALS as f32).then_some(())?;
    }
    Some(counts)
}
