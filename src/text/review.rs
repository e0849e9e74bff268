//! The wording of a review, in the window and on the command line.

use super::{
    advice::{capital_way, chance, chance_of_tile, merit, row, tile, way},
    compose,
    phrase::Phrase,
    words,
};
use crate::{
    coach::{Drawback, Misfortune, Mistake, Moment, MomentKind, Outcome, Review, Standard},
    engine::RISK_MOVES,
    rules::line::tile_value,
};

const MOVES: u32 = RISK_MOVES as u32;

pub fn headline(review: &Review) -> Phrase {
    match review.turning_point() {
        _ if review.lacks_files => words::REVIEW_LACKS_FILES,
        _ if review.has_largest_tile => words::CHANCE_PAST_LARGEST,
        Some(moment) => words::LostAt {
            number: moment.index + 1,
            pattern: moment.pattern(),
        }
        .into(),
        None if review.moves == 0 => words::NO_MOVES_TO_REVIEW,
        None => words::mistake_count((review.moments.iter().filter_map(Moment::better)).count()),
    }
}

/// An accuracy in percent. It is rounded down, so that only faultless play has 100%.
pub fn accuracy_percent(share: f32) -> u8 {
    (share * 100.0) as u8
}

/// A caption and a value for each that is known.
pub fn accuracy_and_luck(review: &Review) -> impl Iterator<Item = (Phrase, Phrase)> {
    let accuracy =
        (review.accuracy.share().zip(review.accuracy.standard())).map(|(share, standard)| {
            let next = match standard {
                Standard::Beginner => words::STANDARD_BEGINNER,
                Standard::Fair => words::STANDARD_FAIR,
                Standard::Good => words::STANDARD_GOOD,
                Standard::Excellent => words::STANDARD_EXCELLENT,
            };
            let first = words::percent(accuracy_percent(share));
            (words::ACCURACY, words::Details { first, next }.into())
        });
    let luck = review.luck.map(|_| match review.was_lucky() {
        Some(true) => (words::LUCK, words::LUCK_GOOD),
        Some(false) => (words::LUCK, words::LUCK_BAD),
        None => (words::LUCK, words::LUCK_AVERAGE),
    });
    accuracy.into_iter().chain(luck)
}

/// What kind of moment it is.
pub fn heading(review: &Review, moment: &Moment) -> Phrase {
    match moment.kind {
        _ if review.turning_point() == Some(moment) => words::TURNING_POINT,
        MomentKind::Mistake(mistake, _) => mistake.grade.into(),
        _ => compose::capitalised(moment.pattern()),
    }
}

pub fn explanation(moment: &Moment) -> Phrase {
    let played = capital_way(moment.played);
    match moment.kind {
        MomentKind::Mistake(mistake, outcome) => (outcome.map(what_followed).into_iter())
            .fold(what_went_wrong(&mistake), compose::and_then),
        MomentKind::BadLuck(new_tile, misfortune) => {
            compose::and_then(words::luck_sound(played), bad_luck(new_tile, misfortune))
        }
        MomentKind::GoodMove(why) => {
            let merit = merit(why);
            words::MomentGoodMove { played, merit }.into()
        }
        MomentKind::SlowDecline => words::MOMENT_SLOW_DECLINE,
    }
}

/// Says what a mistake did, after naming the formation and the tile being built where there is one.
pub fn what_went_wrong(mistake: &Mistake) -> Phrase {
    match mistake.plan {
        Some(plan) => compose::and_then(compose::sentence(plan), comparison(mistake)),
        None => comparison(mistake),
    }
}

fn comparison(mistake: &Mistake) -> Phrase {
    use Drawback::*;
    let (played, better) = (capital_way(mistake.played), capital_way(mistake.better));
    let other = way(mistake.better);
    match mistake.drawback {
        Risk(risks) => words::MomentRisk {
            played,
            other,
            moves: MOVES,
            chance: chance(risks.worse),
            against: chance(risks.better),
        }
        .into(),
        RisksForcedSlide(slide, chances) => words::MomentForced {
            played,
            other,
            slide: way(slide),
            chance: chance(chances.worse),
            against: chance(chances.better),
        }
        .into(),
        LeavesCorner(largest) => words::MomentCorner {
            played,
            better,
            tile: tile(largest),
        }
        .into(),
        BreaksRow(wall) => words::MomentRow {
            played,
            better,
            row: row(wall),
        }
        .into(),
        StaysOutOfCorner(largest) => words::MomentReturn {
            played,
            better,
            tile: tile(largest),
        }
        .into(),
        Traps(small) => words::MomentTrapped {
            played,
            better,
            tile: tile_value(small),
        }
        .into(),
        MissesMerge(pair) => words::MomentMerge {
            played,
            better,
            tile: tile(pair),
        }
        .into(),
        MissesLineUp(pair) => words::MomentLineUp {
            played,
            better,
            tile: tile(pair),
        }
        .into(),
        EmptyCells(cells) => words::MomentRoom {
            played,
            other,
            cells: cells.worse,
            against: cells.better,
        }
        .into(),
        ShiftsFormation => words::MomentFormation { played, better }.into(),
        SplitsChain(small) => words::MomentChain {
            played,
            better,
            tile: tile(small),
            larger: tile(small + 1),
        }
        .into(),
        LowersChance(chances) => words::MomentChance {
            played,
            other,
            tile: tile(chances.worse.goal.target),
            chance: chance_of_tile(chances.worse),
            against: chance_of_tile(chances.better),
        }
        .into(),
    }
}

fn what_followed(outcome: Outcome) -> Phrase {
    match outcome {
        Outcome::Forced(None) => words::OUTCOME_FORCED,
        Outcome::Forced(Some((new_tile, wall))) => words::OutcomeForcedIntoRow {
            tile: tile(new_tile),
            row: row(wall),
        }
        .into(),
        Outcome::NotForced => words::OUTCOME_NOT_FORCED,
        Outcome::CornerTaken(new_tile) => words::outcome_corner_taken(tile(new_tile)),
        Outcome::RowEntered(new_tile) => words::outcome_row_entered(tile(new_tile)),
        Outcome::NeverReturned => words::OUTCOME_NEVER_RETURNED,
        Outcome::Lost(moves) => words::outcome_lost(moves),
    }
}

fn bad_luck(new_tile: u8, misfortune: Misfortune) -> Phrase {
    let tile = tile(new_tile);
    match misfortune {
        Misfortune::EndedGame(share) => words::LuckEnded {
            tile,
            chance: chance(share),
        }
        .into(),
        Misfortune::ForcedSlide(slide, share) => words::LuckForced {
            tile,
            slide: way(slide),
            chance: chance(share),
        }
        .into(),
        Misfortune::TookCorner(share) => words::LuckCorner {
            tile,
            chance: chance(share),
        }
        .into(),
        Misfortune::FellBadly => words::luck_fell_badly(tile),
    }
}
