//! Chooses, with hindsight, which of a game's moves to tell of, and which one lost it.

use super::{
    aftermath::{is_corner_lost, is_corner_lost_for_good, sequel},
    engine::Coach,
    moment::{Mistake, Moment, MomentKind, Sequel},
    outlook::Seat,
    ranking::Grade,
};
use crate::rules::Game;

/// Mistakes within this many moves of a weightier one belong to its run.
const RUN: usize = 20;
const MOST_MISTAKES: usize = 5;
const MOST_PRAISES: usize = 2;
/// What a move has done shows in the outlook within this many moves.
const CONSEQUENCE: usize = 3;
/// A smaller lasting fall of the outlook explains no loss.
const LEAST_HARM: f32 = 0.03;
/// A move that staked nothing on the next tile is blamed for at most this many times its cost.
const MOST_BLAME: f32 = 2.0;
/// An earlier cause is preferred if it did this share of the greatest harm.
const ROOT_CAUSE: f32 = 0.4;
/// Where a mistake and a tile did like harm, the mistake is the one to learn from.
const LUCK_DISCOUNT: f32 = 0.5;

/// The outlook before one move's tile.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// After the best of the moves.
    pub best: f32,
    pub played: f32,
}

#[derive(Default)]
pub struct Findings {
    pub steps: Vec<Step>,
    /// Slips and worse, in the order of play.
    pub slips: Vec<Mistake>,
    pub praises: Vec<(f32, Moment)>,
}

impl Coach {
    /// The weightiest first. For a lost game that is its turning point.
    pub(super) fn moments(&mut self, game: &Game, seat: Seat, findings: &Findings) -> Vec<Moment> {
        let mut moments = Vec::new();
        if game.board().is_over() {
            moments.extend(self.turning_point(game, seat, findings));
        }
        let weight = |slip: &Mistake| slip.cost * findings.steps[slip.index].best;
        let mut slips: Vec<(bool, &Mistake)> = (findings.slips.iter())
            .map(|slip| (is_corner_lost(game, slip), slip))
            .filter(|&(lost_corner, slip)| lost_corner || slip.grade >= Grade::Mistake)
            .collect();
        slips.sort_by(|a, b| (b.0.cmp(&a.0)).then(weight(b.1).total_cmp(&weight(a.1))));
        let is_near = |moments: &[Moment], index: usize| {
            (moments.iter()).any(|told| told.index.abs_diff(index) <= RUN)
        };
        for &(lost_corner, slip) in &slips {
            let is_told = moments.iter().any(|told| told.index == slip.index);
            let has_room = moments.len() < MOST_MISTAKES && !is_near(&moments, slip.index);
            if !is_told && (lost_corner || has_room) {
                moments.push(told_of(game, *slip));
            }
        }
        for (_, slip) in slips {
            join_nearest_run(&mut moments, slip.index);
        }

        let mut praises = findings.praises.clone();
        praises.sort_by(|a, b| b.0.total_cmp(&a.0));
        let most = moments.len() + MOST_PRAISES;
        for (_, praise) in praises {
            if moments.len() < most && !is_near(&moments, praise.index) {
                moments.push(praise);
            }
        }
        moments
    }

    /// A move's harm is how far the outlook fell with it, never to rise again, less what the next
    /// moves threw away.
    fn turning_point(&mut self, game: &Game, seat: Seat, findings: &Findings) -> Option<Moment> {
        let steps = &findings.steps;
        let mut later_peaks = vec![0.0f32; steps.len() + CONSEQUENCE];
        for (index, step) in steps.iter().enumerate().rev() {
            later_peaks[index] = later_peaks[index + 1].max(step.best);
        }
        let harm = |slip: &Mistake| {
            let loss = |step: &Step| step.best - step.played;
            let later_losses = steps[slip.index + 1..]
                .iter()
                .take(CONSEQUENCE - 1)
                .map(loss);
            let fall = steps[slip.index].best - later_peaks[slip.index + CONSEQUENCE];
            let own_loss = loss(&steps[slip.index]);
            let harm = (fall - later_losses.sum::<f32>()).max(fall.min(own_loss));
            match slip.difference.is_a_gamble() {
                true => harm,
                false => harm.min(own_loss * MOST_BLAME),
            }
        };
        let slips = || findings.slips.iter();
        if let Some(slip) = slips().find(|slip| is_corner_lost_for_good(game, slip)) {
            return Some(told_of(game, *slip));
        }

        let mut causes: Vec<(f32, Moment)> = slips()
            .filter(|slip| harm(slip) >= LEAST_HARM)
            .map(|slip| (harm(slip), told_of(game, *slip)))
            // A risk that did not come true lost nothing.
            .filter(|(_, moment)| !is_escape(moment))
            .collect();
        for (index, step) in steps.iter().enumerate() {
            let harm = step.played - later_peaks[index + 1];
            let is_sound = (findings
                .slips
                .binary_search_by_key(&index, |slip| slip.index))
            .is_err();
            if is_sound && (harm >= LEAST_HARM || index + 1 == steps.len()) {
                let luck = self.bad_luck(game, index, seat);
                causes.extend(luck.map(|moment| (harm * LUCK_DISCOUNT, moment)));
            }
        }
        let greatest = causes.iter().map(|cause| cause.0).fold(0.0, f32::max);
        let weighty = causes
            .iter()
            .filter(|cause| cause.0 >= greatest * ROOT_CAUSE);
        let cause = weighty.map(|cause| cause.1).min_by_key(|cause| cause.index);
        cause.or_else(|| {
            let index = steps
                .iter()
                .rposition(|step| step.best >= later_peaks[0] / 2.0)?;
            Some(Moment {
                index,
                played: game.moves()[index],
                kind: MomentKind::SlowDecline,
            })
        })
    }
}

fn told_of(game: &Game, mistake: Mistake) -> Moment {
    Moment {
        index: mistake.index,
        played: mistake.played,
        kind: MomentKind::Mistake {
            mistake,
            sequel: sequel(game, &mistake),
            others: 0,
        },
    }
}

fn is_escape(moment: &Moment) -> bool {
    let escape = Some(Sequel::NotForced);
    matches!(moment.kind, MomentKind::Mistake { sequel, .. } if sequel == escape)
}

fn join_nearest_run(moments: &mut [Moment], index: usize) {
    let nearest = (moments.iter_mut()).min_by_key(|moment| moment.index.abs_diff(index));
    if let Some(moment) = nearest
        && (1..=RUN).contains(&moment.index.abs_diff(index))
        && let MomentKind::Mistake { others, .. } = &mut moment.kind
    {
        *others += 1;
    }
}
