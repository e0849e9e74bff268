//! Finds, with hindsight, the move or the tile that lost a game.

use super::{
    luck::bad_luck,
    moment::{Mistake, Moment, MomentKind, Outcome},
    outcome::{is_corner_lost_for_good, moment_of},
};
use crate::{
    coach::{parameters::review::*, players::Player},
    engine::Engine,
    rules::Game,
};

/// The player's survival chance at one move, before its tile appeared.
#[derive(Clone, Copy, Debug)]
pub struct Survival {
    /// After the best move.
    pub best: f32,
    pub played: f32,
}

/// Each slip and each unlucky tile is blamed for the fall in the survival chance that was never made
/// up. `slips` is in the order of play.
pub fn turning_point(
    engine: &mut Engine,
    game: &Game,
    survival: &[Survival],
    slips: &[Mistake],
) -> Option<Moment> {
    if let Some(slip) = slips
        .iter()
        .find(|slip| is_corner_lost_for_good(game, slip))
    {
        return Some(moment_of(game, *slip));
    }
    // The highest chance after each move.
    let mut later_peaks = vec![0.0f32; survival.len()];
    for index in (1..survival.len()).rev() {
        later_peaks[index - 1] = later_peaks[index].max(survival[index].best);
    }
    // The chances of two players cannot be compared, and a game that changed its player made a big tile.
    let player_at =
        |index: usize| Player::at(&game.position_after(index).board, game.setup().rules.fours);
    let last_player = player_at(survival.len().checked_sub(1)?);
    let first = (survival.len().saturating_sub(DECIDES_WITHIN)..)
        .find(|&index| player_at(index) == last_player)?;

    let mut causes = Vec::new();
    for (index, (chances, later_peak)) in survival.iter().zip(&later_peaks).enumerate().skip(first)
    {
        let slip = slips.binary_search_by_key(&index, |slip| slip.index).ok();
        let harm = if slip.is_some() {
            chances.best
        } else {
            chances.played
        } - later_peak;
        let cause = match slip {
            Some(slip) if harm >= LEAST_HARM => {
                Some(moment_of(game, slips[slip])).filter(|moment| !got_away_with(moment))
            }
            None if harm >= LEAST_HARM || index + 1 == survival.len() => {
                bad_luck(engine, game, index)
            }
            _ => None,
        };
        causes.extend(cause.map(|moment| (harm, moment)));
    }
    let greatest = causes.iter().map(|cause| cause.0).fold(0.0, f32::max);
    let earliest = causes
        .iter()
        .find(|cause| cause.0 >= greatest * ROOT_CAUSE_SHARE);
    earliest.map(|cause| cause.1).or_else(|| {
        let peak = survival[first].best.max(later_peaks[first]);
        let index = survival
            .iter()
            .rposition(|chances| chances.best >= peak / 2.0)?;
        Some(Moment {
            index,
            played: game.moves()[index],
            kind: MomentKind::SlowDecline,
        })
    })
}

/// A risk that did not come true lost nothing.
fn got_away_with(moment: &Moment) -> bool {
    matches!(
        moment.kind,
        MomentKind::Mistake {
            outcome: Some(Outcome::NotForced),
            ..
        }
    )
}
