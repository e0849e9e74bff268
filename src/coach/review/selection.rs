//! Chooses the few moments that a review shows.

use super::moment::Moment;
use crate::coach::parameters::review::{EPISODE_MOVES, MOST_GOOD_MOVES, MOST_SETBACKS};

/// The turning point and the lost corner, then the other setbacks by the chance that they lost, and the good moves by what they saved.
pub fn choose_moments(
    always_shown: [Option<Moment>; 2],
    setbacks: Vec<(f32, Moment)>,
    good_moves: Vec<(f32, Moment)>,
) -> Vec<Moment> {
    let mut moments = Vec::from_iter(always_shown.into_iter().flatten());
    moments.dedup_by_key(|moment| moment.index);
    add_weightiest(&mut moments, setbacks, MOST_SETBACKS);
    let most = moments.len() + MOST_GOOD_MOVES;
    add_weightiest(&mut moments, good_moves, most);
    moments
}

fn add_weightiest(moments: &mut Vec<Moment>, mut candidates: Vec<(f32, Moment)>, most: usize) {
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, candidate) in candidates {
        let is_apart = |chosen: &Moment| chosen.index.abs_diff(candidate.index) > EPISODE_MOVES;
        if moments.len() < most && moments.iter().all(is_apart) {
            moments.push(candidate);
        }
    }
}
