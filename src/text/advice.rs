//! The coach's words for one board: why a move is good or bad, and the names of the patterns.

use super::{compose, phrase::Phrase, words};
use crate::{
    coach::{
        Chance, Drawback, Formation, Goal, Grade, Merit, Pattern, Plan, Player, Question,
        RankedMove, Ranking, Strength,
    },
    engine::RISK_MOVES,
    rules::{Direction, line::tile_value},
};

pub fn way(direction: Direction) -> Phrase {
    words::way(direction)
}

/// A direction's name with a capital, for the start of a sentence or to stand alone.
pub fn capital_way(direction: Direction) -> Phrase {
    compose::capitalised(way(direction))
}

pub fn tile(exponent: u8) -> Phrase {
    Phrase::verbatim(tile_value(exponent))
}

pub(super) fn row(wall: Direction) -> Phrase {
    words::row_along(wall)
}

/// A chance in percent. It is never rounded to none or to certain.
pub fn chance(share: f32) -> Phrase {
    match share * 100.0 {
        ..=0.0 => words::percent(0u8),
        ..0.5 => words::CHANCE_TINY,
        99.999.. => words::percent(100u8),
        percent => words::percent(percent.round().min(99.0) as u8),
    }
}

/// An exact one has a decimal. An estimate has none, and is never certain.
pub fn chance_of_tile(
    Chance {
        share, is_exact, ..
    }: Chance,
) -> Phrase {
    let tenths = (share * 1000.0).round().clamp(1.0, 999.0) as u32;
    match is_exact {
        false => chance(share.clamp(f32::MIN_POSITIVE, 0.99)),
        true if share <= 0.0 || share >= 1.0 => chance(share),
        true => words::PercentFine {
            whole: tenths / 10,
            tenths: tenths % 10,
        }
        .into(),
    }
}

/// A grade, and then the move's chance if it has one.
pub fn with_chance(grade: impl Into<Phrase>, ranked: &RankedMove) -> Phrase {
    match (grade.into(), ranked.chance.map(chance_of_tile)) {
        (first, Some(next)) => words::Details { first, next }.into(),
        (grade, None) => grade,
    }
}

/// Says whose chance of which tile the numbers of a board are, or why it has none.
pub fn whose_chance(question: &Question, ranking: &Ranking) -> Phrase {
    match ranking.best().and_then(|best| best.chance) {
        Some(chance) => chance_of_goal(chance.goal),
        None if question.is_target_too_large() => words::CHANCE_PAST_LARGEST,
        None if ranking.lacks_files(question) => words::COACH_LACKS_FILES,
        None => words::CHANCE_UNKNOWN,
    }
}

pub fn chance_of_goal(goal: Goal) -> Phrase {
    let tile = tile(goal.target);
    match goal.player {
        Player::Person(Strength::Expert) => words::chance_expert(tile),
        Player::Person(_) => words::chance_club(tile),
        Player::Engine => words::chance_engine(tile),
        Player::Perfect => words::chance_perfect(tile),
    }
}

pub fn hint(best: &RankedMove) -> Phrase {
    let (way, merit) = (
        way(best.direction),
        merit(best.merit.unwrap_or(Merit::EnginesChoice)),
    );
    words::HintLine { way, merit }.into()
}

/// A clause such as "keeps your 512 in its corner", for the best move.
pub fn merit(merit: Merit) -> Phrase {
    match merit {
        Merit::OnlyMove => words::MERIT_ONLY,
        Merit::Wins(win) if win.moves == 1 => words::merit_makes(tile(win.target)),
        Merit::Wins(win) => words::MeritCertain {
            tile: tile(win.target),
            moves: win.moves,
        }
        .into(),
        Merit::LeavesCorner(largest) => words::merit_leaves_corner(tile(largest)),
        Merit::Unlike(drawback) => advantage(drawback),
        Merit::EnginesChoice => words::MERIT_ENGINE,
    }
}

/// A clause for the better of two moves.
fn advantage(drawback: Drawback) -> Phrase {
    use Drawback::*;
    match drawback {
        Risk(_) => words::MERIT_SAFER,
        LeavesCorner(largest) => words::merit_corner(tile(largest)),
        BreaksRow(wall) => words::merit_row(row(wall)),
        RisksForcedSlide(slide, _) => words::merit_unforced(way(slide)),
        StaysOutOfCorner(largest) => words::merit_return(tile(largest)),
        Traps(small) => words::merit_untrapped(tile(small)),
        MissesMerge(pair) => words::merit_merge(tile(pair)),
        MissesLineUp(pair) => words::merit_line_up(tile(pair)),
        EmptyCells(_) => words::MERIT_ROOM,
        ShiftsFormation => words::MERIT_FORMATION,
        SplitsChain(small) => words::MeritChain {
            tile: tile(small),
            larger: tile(small + 1),
        }
        .into(),
        LowersChance(chances) => words::merit_chance(tile(chances.better.goal.target)),
    }
}

/// A clause for the worse of two moves.
fn flaw(drawback: Drawback) -> Phrase {
    use Drawback::*;
    match drawback {
        Risk(risks) => words::FlawRisk {
            moves: RISK_MOVES as u32,
            chance: chance(risks.worse),
        }
        .into(),
        LeavesCorner(largest) => words::flaw_corner(tile(largest)),
        BreaksRow(wall) => words::flaw_row(row(wall)),
        RisksForcedSlide(slide, chances) => words::FlawForced {
            slide: way(slide),
            chance: chance(chances.worse),
        }
        .into(),
        StaysOutOfCorner(largest) => words::flaw_return(tile(largest)),
        Traps(small) => words::flaw_trapped(tile_value(small)),
        MissesMerge(pair) => words::flaw_merge(tile(pair)),
        MissesLineUp(pair) => words::flaw_line_up(tile(pair)),
        EmptyCells(_) => words::FLAW_ROOM,
        ShiftsFormation => words::FLAW_FORMATION,
        SplitsChain(small) => words::FlawChain {
            tile: tile(small),
            larger: tile(small + 1),
        }
        .into(),
        LowersChance(chances) => words::flaw_chance(tile(chances.worse.goal.target)),
    }
}

/// A clause that says why a move has its grade.
pub fn reason(ranking: &Ranking, ranked: &RankedMove) -> Phrase {
    let best = ranking.best().unwrap_or(*ranked);
    (ranked.merit.map(merit).or(ranked.flaw.map(flaw)))
        .unwrap_or_else(|| words::merit_as_good(way(best.direction)))
}

/// The same as a sentence, with the move as its subject.
pub fn verdict(ranking: &Ranking, ranked: &RankedMove) -> Phrase {
    let (way, reason) = (capital_way(ranked.direction), reason(ranking, ranked));
    words::Verdict { way, reason }.into()
}

/// Why a sound move is better than this worse one, which need not be the second best.
pub fn contrast(ranking: &Ranking, sound: &RankedMove, worse: Option<&RankedMove>) -> Phrase {
    let unlike = worse.and_then(|worse| worse.flaw).map(Merit::Unlike);
    let merit = match sound.merit {
        Some(Merit::Unlike(_) | Merit::EnginesChoice) => unlike.or(sound.merit),
        merit => merit,
    };
    verdict(ranking, &RankedMove { merit, ..*sound })
}

impl From<Grade> for Phrase {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Best => words::GRADE_BEST,
            Grade::Good => words::GRADE_GOOD,
            Grade::Slip => words::GRADE_SLIP,
            Grade::Mistake => words::GRADE_MISTAKE,
            Grade::Blunder => words::GRADE_BLUNDER,
        }
    }
}

impl From<Formation> for Phrase {
    fn from(formation: Formation) -> Self {
        match formation {
            Formation::Block => words::FORMATION_BLOCK,
            Formation::Snake => words::FORMATION_SNAKE,
        }
    }
}

impl From<Plan> for Phrase {
    fn from(
        Plan {
            formation,
            building,
            ..
        }: Plan,
    ) -> Self {
        words::Plan {
            formation,
            tile: tile(building),
        }
        .into()
    }
}

/// What went wrong, as a clause.
impl From<Pattern> for Phrase {
    fn from(pattern: Pattern) -> Self {
        match pattern {
            Pattern::CornerGivenUp => words::PATTERN_CORNER_GIVEN_UP,
            Pattern::ForcedSlide => words::PATTERN_FORCED_SLIDE,
            Pattern::RowBroken => words::PATTERN_ROW_BROKEN,
            Pattern::ReturnMissed => words::PATTERN_RETURN_MISSED,
            Pattern::TileTrapped => words::PATTERN_TILE_TRAPPED,
            Pattern::MergeMissed => words::PATTERN_MERGE_MISSED,
            Pattern::RescueMissed => words::PATTERN_RESCUE_MISSED,
            Pattern::Crowding => words::PATTERN_CROWDING,
            Pattern::Disorder => words::PATTERN_DISORDER,
            Pattern::BadLuck => words::PATTERN_BAD_LUCK,
            Pattern::SlowDecline => words::PATTERN_SLOW_DECLINE,
            Pattern::GoodMove => words::PATTERN_GOOD_MOVE,
        }
    }
}
