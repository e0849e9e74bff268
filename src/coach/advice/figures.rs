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
        .or_else(|| engine.quick_chances(board, percent_fours));
    let chances = known.or_else(|| {
        let (expert, target) = (
            Player {
                strength: Strength::Expert,
                percent_fours,
            },
            next_big_tile(board),
        );
        let counts = count_trials(engine, board, expert, target, goes_on)?;
        Some(Chances::new(
            target,
            counts.map(|count| count as f32 / TRIALS as f32),
            false,
        ))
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
            successes: counts.map(|counts| counts[direction as usize]),
            risk: risks[direction as usize],
            forced_chance: Features::after(board, direction, player.odds())?.forced_chance,
        })
    });
    Some(Figures {
        chances,
        moves: legal.collect(),
    })
}

/// After each move, how many of the [`TRIALS`] make the target.
fn count_trials(
    engine: &mut Engine,
    board: &Board,
    player: Player,
    target: u8,
    mut goes_on: impl FnMut(f32) -> bool,
) -> Option<[u32; 4]> {
    let mut counts = [0; 4];
    for played in (0..TRIALS).step_by(TRIALS_AT_ONCE as usize) {
        let trials = Trials {
            player,
            goal: Goal::Tile(target),
            seed: (played / TRIALS_AT_ONCE).into(),
        };
        for way in Direction::ALL
            .into_iter()
            .filter(|&way| board.slide(way).is_some())
        {
            let count = &mut counts[way as usize];
            *count += match player.strength == Strength::Expert
                && played >= FIRST_EXPERT_TRIALS
                && *count == played
            {
                true => TRIALS_AT_ONCE,
                false => trials.successes(engine, board, way, 0..TRIALS_AT_ONCE),
            };
        }
        goes_on((played + TRIALS_AT_ONCE) as f32 / TRIALS as f32).then_some(())?;
    }
    Some(counts)
}
