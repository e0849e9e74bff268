//! Whether the habit over ten games names the one flaw that a bot was given.

use rand::{RngExt, seq::SliceRandom};
use twenty48::{
    internals::*,
    rules::{Board, Direction},
};

use crate::{
    bots::{best_by, play, tidiest_ahead},
    games::review_of,
    measure::{FIRST_SEED, for_seeds},
    plain::*,
};

const GAMES: usize = 10;
/// About the moves that 2048 takes.
const LENGTH: usize = 950;
/// Each flaw is planted in bots that give way to it at these percents of its chances.
const PERCENTS: [u32; 2] = [40, 80];

pub fn measure() {
    for flaw in Pattern::LESSONS {
        report(&format!("{flaw:?}"), flaw, |board, percent, random| {
            flawed_move(flaw, board, percent, random)
        });
    }
    report(
        "No corner at all",
        Pattern::CornerGivenUp,
        |board, _, random| {
            // With a fixed order among equal moves, it would keep a corner by accident.
            let mut legal = legal_moves(board);
            legal.shuffle(random);
            best_by(board, &legal, |after| count_of(after, 0) as f64)
        },
    );
}

fn report(
    name: &str,
    flaw: Pattern,
    choose: impl Fn(&Board, u32, &mut Random) -> Option<Direction> + Sync,
) {
    let habits = for_seeds((GAMES * PERCENTS.len()) as u64, |engine, seed| {
        let percent = PERCENTS[(seed - FIRST_SEED) as usize / GAMES];
        let game = play(seeded(4, seed), LENGTH, |board, random| {
            choose(board, percent, random)
        });
        review_of(engine, &game).habit
    });
    let counts = habits
        .chunks(GAMES)
        .map(|habits| commonest_first(habits.iter().flatten().copied()));
    let named = Vec::from_iter(counts.map(|counts| counts[0]));
    let right = named.iter().filter(|(habit, _)| *habit == flaw).count();
    println!(
        "{name}: named for {right} of {} bots {named:?}",
        named.len()
    );
}

/// Looks a move ahead and makes no slips, but may prefer a move that has this flaw and no graver one.
fn flawed_move(
    flaw: Pattern,
    board: &Board,
    percent: u32,
    random: &mut Random,
) -> Option<Direction> {
    let legal = legal_moves(board);
    let own = tidiest_ahead(board, &legal)?;
    let (wall, usual) = (big_wall(board), slid(board, own));
    let tiles = || (1..12).map(|exponent| 1 << exponent);
    let has_flaw = |&way: &Direction| {
        let after = slid(board, way);
        let loses_corner = is_cornered(&usual) && !is_cornered(&after);
        let breaks = wall.is_some_and(|wall| breaks_row(board, way, wall));
        let forced = |after: &Board| chance_of(after, |next| is_forced(next).into());
        let risk = |after: &Board| risk(after, 3, &mut Default::default());
        // Chances to leave the corner or the row come at most moves, and even a careless player takes few.
        match flaw {
            Pattern::CornerGivenUp => {
                loses_corner && wall.is_some() && board.values().sum::<u64>() % 64 < 4
            }
            Pattern::ReturnMissed => loses_corner && wall.is_none() && highest(board) >= 32,
            _ if loses_corner => false,
            Pattern::RowBroken => breaks && board.values().sum::<u64>() % 16 < 4,
            _ if breaks => false,
            Pattern::ForcedSlide => forced(&after) > forced(&usual),
            Pattern::RescueMissed => risk(&after) > risk(&usual),
            Pattern::TileTrapped => {
                tiles().any(|tile| has_trapped(&after, tile) && !has_trapped(&usual, tile))
            }
            _ => tiles()
                .skip(2)
                .any(|tile| has_pair(board, tile, own) && !has_pair(board, tile, way)),
        }
    };
    let flawed = Vec::from_iter(legal.into_iter().filter(has_flaw));
    tidiest_ahead(board, &flawed)
        .filter(|_| random.random_ratio(percent, 100))
        .or(Some(own))
}
