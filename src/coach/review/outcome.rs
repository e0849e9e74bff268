//! What followed a mistake in the real game.

use super::moment::{Mistake, Moment, MomentKind, Outcome};
use crate::{
    coach::{
        advice::{
            features::{Corner, forced_slide},
            pattern::Difference,
        },
        parameters::{
            grades::ALWAYS_WORTH_A_CORNER,
            review::{CORNER_LOST_AFTER, DECIDES_WITHIN},
        },
    },
    engine::RISK_MOVES,
    rules::{Game, Turn},
};

pub fn moment_of(game: &Game, mistake: Mistake) -> Moment {
    Moment {
        index: mistake.index,
        played: mistake.played,
        kind: MomentKind::Mistake {
            mistake,
            outcome: outcome(game, &mistake),
            others: 0,
        },
    }
}

/// The turns from this move on.
pub fn turns_from(game: &Game, index: usize) -> impl Iterator<Item = Turn> {
    let mut position = game.position_after(index);
    (game.moves()[index..].iter()).map_while(move |&direction| position.play(direction))
}

/// Whether the mistake took the largest tile out of its corner, at once or by a forced slide, for
/// this many moves or to the end.
fn is_out_for(game: &Game, mistake: &Mistake, moves: usize) -> bool {
    let mut turns = turns_from(game, mistake.index).peekable();
    let was_cornered = turns
        .peek()
        .is_some_and(|turn| Corner::of(&turn.before).is_some());
    if let Difference::RisksForcedSlide(..) = mistake.difference {
        turns.next_if(|turn| forced_slide(&turn.after()).is_some());
    }
    was_cornered
        && turns.peek().is_some()
        && (turns.take(moves)).all(|turn| Corner::of(&turn.slide.board).is_none())
}

pub fn is_corner_lost(game: &Game, mistake: &Mistake) -> bool {
    game.moves().len() - mistake.index >= CORNER_LOST_AFTER
        && is_out_for(game, mistake, CORNER_LOST_AFTER)
        && game.position_after(mistake.index).board.highest() >= ALWAYS_WORTH_A_CORNER
}

/// The corner was never won back, and the game soon ended with no larger tile made.
pub fn is_corner_lost_for_good(game: &Game, mistake: &Mistake) -> bool {
    let moves_left = game.moves().len() - mistake.index;
    moves_left < DECIDES_WITHIN
        && is_corner_lost(game, mistake)
        && is_out_for(game, mistake, moves_left)
        && game.position_after(mistake.index).board.highest() == game.board().highest()
}

fn outcome(game: &Game, mistake: &Mistake) -> Option<Outcome> {
    let mut turns = turns_from(game, mistake.index);
    let turn = turns.next()?;
    let moves_left = game.moves().len() - mistake.index - 1;
    match mistake.difference {
        Difference::RisksForcedSlide(..) => Some(match forced_slide(&turn.after()) {
            Some(_) => Outcome::Forced(turns.next().and_then(|forced| {
                let corner = entered_row(&forced)?;
                Some((forced.new_tile.exponent, corner.wall))
            })),
            None => Outcome::NotForced,
        }),
        Difference::LeavesCorner(_) if took_corner(&turn) => {
            Some(Outcome::CornerTaken(turn.new_tile.exponent))
        }
        Difference::LeavesCorner(_) => (moves_left >= CORNER_LOST_AFTER
            && is_out_for(game, mistake, usize::MAX))
        .then_some(Outcome::NeverReturned),
        Difference::BreaksRow(_) => {
            entered_row(&turn).map(|_| Outcome::RowEntered(turn.new_tile.exponent))
        }
        Difference::Risk(_) => (game.board().is_over() && moves_left < RISK_MOVES as usize)
            .then_some(Outcome::Lost(moves_left)),
        _ => None,
    }
}

fn entered_row(turn: &Turn) -> Option<Corner> {
    Corner::of(&turn.before)
        .filter(|corner| corner.is_in_row(turn.before.dimensions(), turn.new_tile.cell))
}

pub fn took_corner(turn: &Turn) -> bool {
    Corner::of(&turn.before).is_some_and(|corner| corner.cell == turn.new_tile.cell)
        && Corner::of(&turn.slide.board).is_none()
}
