//! Chooses the few moments that a review shows.

use super::{
    moment::{Mistake, Moment, MomentKind},
    outcome::{is_corner_lost, moment_of},
    turning_point::Survival,
};
use crate::{
    coach::{
        advice::ranking::Grade,
        parameters::review::{MOST_GOOD_MOVES, MOST_MISTAKES, MOST_WITH_LOST_CORNERS, RUN_MOVES},
    },
    rules::Game,
};

/// The turning point, lost corners, the costliest other mistakes, and then the best finds.
pub fn choose_moments(
    game: &Game,
    turning_point: Option<Moment>,
    survival: &[Survival],
    slips: &[Mistake],
    mut good_moves: Vec<(f32, Moment)>,
) -> Vec<Moment> {
    let mut moments = Vec::from_iter(turning_point);
    let weight = |slip: &Mistake| slip.cost * survival[slip.index].best;
    let mut slips: Vec<(bool, &Mistake)> = (slips.iter())
        .map(|slip| (is_corner_lost(game, slip), slip))
        .filter(|&(lost_corner, slip)| lost_corner || slip.grade >= Grade::Mistake)
        .collect();
    slips.sort_by(|a, b| (b.0.cmp(&a.0)).then(weight(b.1).total_cmp(&weight(a.1))));
    let is_near = |moments: &[Moment], index: usize| {
        (moments.iter()).any(|chosen| chosen.index.abs_diff(index) <= RUN_MOVES)
    };
    for &(lost_corner, slip) in &slips {
        let is_chosen = moments.iter().any(|chosen| chosen.index == slip.index);
        let has_room = moments.len() < MOST_MISTAKES && !is_near(&moments, slip.index);
        if !is_chosen && (has_room || (lost_corner && moments.len() < MOST_WITH_LOST_CORNERS)) {
            moments.push(moment_of(game, *slip));
        }
    }
    for (_, slip) in slips {
        join_nearest_run(&mut moments, slip.index);
    }

    good_moves.sort_by(|a, b| b.0.total_cmp(&a.0));
    let most = moments.len() + MOST_GOOD_MOVES;
    for (_, good_move) in good_moves {
        if moments.len() < most && !is_near(&moments, good_move.index) {
            moments.push(good_move);
        }
    }
    moments
}

fn join_nearest_run(moments: &mut [Moment], index: usize) {
    let nearest = (moments.iter_mut()).min_by_key(|moment| moment.index.abs_diff(index));
    if let Some(moment) = nearest
        && (1..=RUN_MOVES).contains(&moment.index.abs_diff(index))
        && let MomentKind::Mistake { others, .. } = &mut moment.kind
    {
        *others += 1;
    }
}
