//! Finds the move or the tile that lost a game.

use super::{
    luck::bad_luck,
    moment::{Judged, Mistake, Moment, MomentKind},
    outcome::{moment_of, turns_from},
};
use crate::{engine::Odds, rules::Game};

/// The mistake that gave away most chance. Failing that it is the unlucky tile that took away most, or
/// else the move after which the chance never rose to half of its peak.
///
/// Only the moves since the last target was made count, and only those after which the chance never
/// came back to where it had been.
pub fn turning_point(game: &Game, judged: &[Judged], mistakes: &[Mistake]) -> Option<Moment> {
    let goal_at = |index: usize| judged[index].chance.map(|chance| chance.goal);
    let last = judged.len().checked_sub(1)?;
    let (mut lasting, mut peak) = (Vec::new(), 0.0f32);
    for index in (0..=last)
        .rev()
        .take_while(|&index| goal_at(index) == goal_at(last))
    {
        if judged[index].best > peak {
            lasting.push(index);
        }
        peak = peak.max(judged[index].best);
    }
    lasting.reverse();
    let unmended = mistakes
        .iter()
        .filter(|mistake| lasting.binary_search(&mistake.index).is_ok());
    if let Some(&mistake) = unmended.max_by(|a, b| a.error.total_cmp(&b.error)) {
        return Some(moment_of(game, mistake));
    }

    let moment = |index: usize, kind| Moment {
        index,
        played: game.moves()[index],
        kind,
    };
    let unlucky = |&index: &usize| {
        let Judged {
            played,
            grade,
            luck,
            ..
        } = judged[index];
        let (turn, odds) = (
            turns_from(game, index).next()?,
            Odds::new(game.setup().rules.fours),
        );
        let fall = played - judged.get(index + 1).map_or(0.0, |next| next.best);
        Some((
            fall,
            moment(
                index,
                bad_luck(&turn, luck, odds).filter(|_| grade.is_none())?,
            ),
        ))
    };
    let worst = lasting
        .iter()
        .filter_map(unlucky)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let decline = lasting
        .iter()
        .rfind(|&&index| judged[index].best >= peak / 2.0);
    (worst.map(|(_, moment)| moment)).or(Some(moment(
        *decline.unwrap_or(&last),
        MomentKind::SlowDecline,
    )))
}
