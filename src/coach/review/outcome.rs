//! What followed a mistake in the real game.

use super::moment::{Mistake, Moment, MomentKind, Outcome};
use crate::{
    coach::{
        advice::{
            drawback::Drawback,
            features::{Corner, forced_slide},
        },
        parameters::review::EPISODE_MOVES,
    },
    engine::RISK_MOVES,
    rules::{Game, Turn},
};

pub fn moment_of(game: &Game, mistake: Mistake) -> Moment {
    Moment {
        index: mistake.index,
        played: mistake.played,
        kind: MomentKind::Mistake(mistake, outcome(game, &mistake)),
    }
}

/// The turns from this move on.
pub fn turns_from(game: &Game, index: usize) -> impl Iterator<Item = Turn> {
    let mut position = game.position_after(index);
    (game.moves()[index..].iter()).map_while(move |&direction| position.play(direction))
}

fn outcome(game: &Game, mistake: &Mistake) -> Option<Outcome> {
    let mut turns = turns_from(game, mistake.index);
    let turn = turns.next()?;
    let moves_left = game.moves().len() - mistake.index - 1;
    match mistake.drawback {
        Drawback::RisksForcedSlide(..) => Some(match forced_slide(&turn.after()) {
            Some(_) => Outcome::Forced(turns.next().and_then(|forced| {
                let corner = entered_row(&forced)?;
                Some((forced.new_tile.exponent, corner.wall))
            })),
            None => Outcome::NotForced,
        }),
        Drawback::LeavesCorner(_) if took_corner(&turn) => {
            Some(Outcome::CornerTaken(turn.new_tile.exponent))
        }
        Drawback::LeavesCorner(_) => (moves_left >= RISK_MOVES as usize
            && turns.all(|turn| Corner::of(&turn.slide.board).is_none()))
        .then_some(Outcome::NeverReturned),
        Drawback::BreaksRow(_) => {
            entered_row(&turn).map(|_| Outcome::RowEntered(turn.new_tile.exponent))
        }
        Drawback::Risk(_) => (game.board().is_over() && moves_left < RISK_MOVES as usize)
            .then_some(Outcome::Lost(moves_left)),
        _ => None,
    }
}

fn entered_row(turn: &Turn) -> Option<Corner> {
    Corner::of(&turn.before)
        .filter(|corner| corner.is_in_row(turn.before.size(), turn.new_tile.cell))
}

pub fn took_corner(turn: &Turn) -> bool {
    Corner::of(&turn.before).is_some_and(|corner| corner.cell == turn.new_tile.cell)
        && Corner::of(&turn.slide.board).is_none()
}

/// Whether a move gave the corner up, and the largest tile then stayed out of every corner for a whole episode.
pub fn lost_corner_for_long(game: &Game, mistake: &Mistake) -> bool {
    let mut episode = turns_from(game, mistake.index).take(EPISODE_MOVES);
    matches!(mistake.drawback, Drawback::LeavesCorner(_))
        && episode.all(|turn| Corner::of(&turn.slide.board).is_none())
}
