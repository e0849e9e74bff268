//! The wording of a review, in the window and on the command line.

use super::{
    advice::{capital_way, chance, merit, row, tile, way},
    compose,
    phrase::Phrase,
    words,
};
use crate::{
    coach::{Difference, EXACT_MOVES, Misfortune, Mistake, Moment, MomentKind, Review, Sequel},
    rules::line::tile_value,
};

const MOVES: u32 = EXACT_MOVES as u32;

pub fn headline(review: &Review) -> Phrase {
    match review.turning_point() {
        Some(moment) => words::LostAt {
            number: moment.index + 1,
            pattern: moment.pattern(),
        }
        .into(),
        None => words::MistakeCount {
            count: (review.moments.iter().filter_map(Moment::better)).count(),
        }
        .into(),
    }
}

/// What kind of moment it is.
pub fn heading(review: &Review, moment: &Moment) -> Phrase {
    let first = match moment.kind {
        _ if review.turning_point() == Some(moment) => words::TURNING_POINT,
        MomentKind::Mistake { mistake, .. } => mistake.grade.into(),
        _ => return moment.pattern().into(),
    };
    words::Details {
        first,
        next: moment.pattern(),
    }
    .into()
}

pub fn story(moment: &Moment) -> Phrase {
    let played = capital_way(moment.played);
    match moment.kind {
        MomentKind::Mistake {
            mistake,
            sequel,
            others,
        } => {
            let run = (others > 0).then(|| {
                words::StoryRun {
                    mistakes: others + 1,
                }
                .into()
            });
            let rest = sequel.map(what_followed).into_iter().chain(run);
            rest.fold(what_went_wrong(&mistake), compose::and_then)
        }
        MomentKind::BadLuck(new_tile, misfortune) => compose::and_then(
            words::LuckSound { played }.into(),
            bad_luck(new_tile, misfortune),
        ),
        MomentKind::GoodMove(difference) => {
            let merit = merit(Some(difference));
            words::StoryGoodMove { played, merit }.into()
        }
        MomentKind::SlowDecline => words::STORY_SLOW_DECLINE,
    }
}

pub fn what_went_wrong(mistake: &Mistake) -> Phrase {
    use Difference::*;
    let (played, better) = (capital_way(mistake.played), capital_way(mistake.better));
    let other = way(mistake.better);
    match mistake.difference {
        Risk(risks) => words::StoryRisk {
            played,
            other,
            moves: MOVES,
            chance: chance(risks.worse),
            against: chance(risks.better),
        }
        .into(),
        RisksForcedSlide(slide, chances) => words::StoryForced {
            played,
            other,
            slide: way(slide),
            chance: chance(chances.worse),
            against: chance(chances.better),
        }
        .into(),
        LeavesCorner(largest) => words::StoryCorner {
            played,
            better,
            tile: tile(largest),
        }
        .into(),
        BreaksRow(wall) => words::StoryRow {
            played,
            better,
            row: row(wall),
        }
        .into(),
        StaysOutOfCorner(largest) => words::StoryReturn {
            played,
            better,
            tile: tile(largest),
        }
        .into(),
        Traps(small) => words::StoryTrapped {
            played,
            better,
            tile: tile_value(small),
        }
        .into(),
        KeepsTrapped(small) => words::StoryStillTrapped {
            played,
            better,
            tile: tile(small),
        }
        .into(),
        RisksTrap(chances) => words::StoryTrapRisk {
            played,
            other,
            chance: chance(chances.worse),
            against: chance(chances.better),
        }
        .into(),
        MissesApproach(pair) => words::StoryApproach {
            played,
            better,
            tile: tile(pair),
        }
        .into(),
        MissesMerge(pair) => words::StoryMerge {
            played,
            better,
            tile: tile(pair),
        }
        .into(),
        MissesLineUp(pair) => words::StoryLineUp {
            played,
            better,
            tile: tile(pair),
        }
        .into(),
        EmptyCells(cells) => words::StoryRoom {
            played,
            other,
            cells: cells.worse,
            against: cells.better,
        }
        .into(),
        Rougher => words::StoryOrder { played, better }.into(),
        FurtherAhead => words::StoryAhead { played, better }.into(),
    }
}

fn what_followed(sequel: Sequel) -> Phrase {
    match sequel {
        Sequel::Forced(None) => words::SEQUEL_FORCED,
        Sequel::Forced(Some((new_tile, wall))) => words::SequelForcedIntoRow {
            tile: tile(new_tile),
            row: row(wall),
        }
        .into(),
        Sequel::NotForced => words::SEQUEL_NOT_FORCED,
        Sequel::CornerTaken(new_tile) => words::SequelCornerTaken {
            tile: tile(new_tile),
        }
        .into(),
        Sequel::RowEntered(new_tile) => words::SequelRowEntered {
            tile: tile(new_tile),
        }
        .into(),
        Sequel::NeverReturned => words::SEQUEL_NEVER_RETURNED,
        Sequel::Lost(moves) => words::SequelLost { moves }.into(),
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
        Misfortune::RaisedRisk(before, after) => words::LuckRisk {
            tile,
            moves: MOVES,
            before: chance(before),
            after: chance(after),
        }
        .into(),
        Misfortune::FellBadly => words::LuckFellBadly { tile }.into(),
    }
}
