//! The move that the coach advises. It depends on the board alone.

use crate::{
    coach::{
        parameters::grades::{ESTIMATE_NOISE, HINT_MARGIN, LEAST_ESTIMATE, LEAST_EXACT_CHANCE},
        players::{Player, Strength},
    },
    engine::{CertainWin, Chances, Engine, Level, certain_win},
    rules::{Board, Direction, Size},
};

/// How hard the coach looks.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// For the engine's search.
    pub budget: u64,
    /// For a player's survival chance.
    pub depth: i16,
}

impl Effort {
    pub const USUAL: Self = Self {
        budget: Level::Standard.budget(),
        depth: 2,
    };
}

/// With what was found on the way to it.
#[derive(Clone, Copy)]
pub struct Advice {
    pub hint: Direction,
    pub win: Option<CertainWin>,
    /// Only if moves are graded by them.
    pub chances: Option<Chances>,
    /// The player's survival chances, where the hint weighed them against the engine's move.
    pub survival: Option<[f32; 4]>,
}

pub fn hint(
    engine: &mut Engine,
    board: &Board,
    percent_fours: u8,
    effort: Effort,
) -> Option<Direction> {
    Some(advise(engine, board, percent_fours, effort)?.hint)
}

/// Whether there is enough of a chance left to grade moves by.
pub fn is_worth_playing_for(chances: &Chances) -> bool {
    let is_exact = chances.0.iter().all(|chance| chance.is_exact);
    chances.best()
        >= if is_exact {
            LEAST_EXACT_CHANCE
        } else {
            LEAST_ESTIMATE
        }
}

/// A certain win comes first, and then the best chance. The usual hint breaks ties.
pub fn advise(
    engine: &mut Engine,
    board: &Board,
    percent_fours: u8,
    effort: Effort,
) -> Option<Advice> {
    let (usual, survival) = usual_hint(engine, board, percent_fours, effort)?;
    let win = certain_win(board);
    let chances = (engine.quick_chances(board, percent_fours))
        .map(|chances| chances.with(win))
        .filter(is_worth_playing_for);
    let noise = |chances: Chances| {
        if chances.of(usual).is_exact {
            0.0
        } else {
            ESTIMATE_NOISE
        }
    };
    let hint = match (win, chances) {
        (Some(win), _) if !win.first[usual as usize] => {
            let survival =
                Player::at(board, percent_fours).survival_chances(engine, board, effort.depth);
            let winning = Direction::ALL
                .into_iter()
                .filter(|&way| win.first[way as usize]);
            winning.max_by(|&a, &b| survival[a as usize].total_cmp(&survival[b as usize]))?
        }
        (None, Some(chances)) if chances.cost(usual) > noise(chances) => Direction::ALL
            .into_iter()
            .find(|&way| chances.cost(way) == 0.0)?,
        _ => usual,
    };
    Some(Advice {
        hint,
        win,
        chances,
        survival,
    })
}

/// The engine's move, unless another is nearly as strong and much easier for a person to follow up.
fn usual_hint(
    engine: &mut Engine,
    board: &Board,
    percent_fours: u8,
    effort: Effort,
) -> Option<(Direction, Option<[f32; 4]>)> {
    let club = Player::at(board, percent_fours);
    // Elsewhere the engine has a book of perfect play, or there are no weights for people.
    if board.dimensions() != Size::FOUR_BY_FOUR || club.strength == Strength::Expert {
        return Some((engine.best_move(board, percent_fours, effort.budget)?, None));
    }
    let mut rated = engine.rate_moves(board, club.odds(), effort.budget)?;
    let engines = Direction::ALL[rated.best];
    rated.shares[engines as usize] = HINT_MARGIN;
    let chances = club.survival_chances(engine, board, effort.depth);
    let merit = |way: Direction| rated.shares[way as usize] * chances[way as usize];
    let better = |best, way| if merit(way) > merit(best) { way } else { best };
    Some((
        Direction::ALL.into_iter().fold(engines, better),
        Some(chances),
    ))
}
