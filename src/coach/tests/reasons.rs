//! Each sentence of a reason, against the board: it is true of its move, and not of the one that it is compared with.

use std::{cell::RefCell, collections::HashSet, mem::discriminant};

use proptest::prelude::*;

use super::{plain::*, ranking_of};
use crate::{
    coach::*,
    engine::{Engine, Level},
    rules::{Board, Direction, Direction::*, Game, samples::*, strategies::cases},
};

/// Whether what is said against the worse of two moves is true of this move.
fn has_flaw(board: &Board, way: Direction, flaw: Drawback, chance: Option<Chance>) -> bool {
    let after = slid(board, way);
    let is_near = |shown: f32, real: f64| (f64::from(shown) - real).abs() < 1e-4;
    match flaw {
        Drawback::Risk(risks) => is_near(risks.worse, risk(&after, 5, &mut Default::default())),
        Drawback::LeavesCorner(tile) => {
            highest(board) == 1 << tile && is_cornered(board) && !is_cornered(&after)
        }
        Drawback::BreaksRow(wall) => breaks_row(board, way, wall),
        Drawback::RisksForcedSlide(slide, odds) => {
            is_near(odds.worse, forced_chance(&after, slide))
        }
        Drawback::StaysOutOfCorner(tile) => {
            highest(&after) == 1 << tile && !is_cornered(board) && !is_cornered(&after)
        }
        Drawback::ShiftsFormation => {
            let locked = |&(cell, _): &(usize, _)| Plan::of(board).unwrap().locked >> cell & 1 == 1;
            let mut cells = board
                .values()
                .zip(after.values())
                .enumerate()
                .filter(locked);
            cells.any(|(_, (was, is))| is != was && count_of(&after, was) > 0)
        }
        Drawback::Traps(tile) => has_trapped(&after, 1 << tile),
        Drawback::MissesMerge(tile) => !has_pair(board, 1 << tile, way),
        Drawback::MissesLineUp(tile) => {
            count_of(board, 1 << tile) > 1
                && count_of(&after, 1 << tile) > 1
                && !is_lined_up(&after, tile)
        }
        Drawback::EmptyCells(cells) => count_of(&after, 0) == cells.worse as usize,
        Drawback::SplitsChain(tile) => {
            count_of(&after, 1 << tile) * count_of(&after, 2 << tile) > 0
                && !is_linked(&after, tile)
        }
        Drawback::LowersChance(chances) => chance == Some(chances.worse),
    }
}

/// Whether what is said for the better of two moves is true of this move, beside the other.
fn has_merit(board: &Board, [this, other]: [RankedMove; 2], flaw: Drawback) -> bool {
    let (way, [after, others]) = (
        this.direction,
        [this, other].map(|ranked| slid(board, ranked.direction)),
    );
    let risk = |after: &Board| risk(after, 5, &mut Default::default());
    match flaw {
        Drawback::Risk(_) => risk(&after) < risk(&others),
        Drawback::LeavesCorner(tile) => {
            highest(board) == 1 << tile && is_cornered(board) && is_cornered(&after)
        }
        Drawback::StaysOutOfCorner(tile) => highest(&after) == 1 << tile && is_cornered(&after),
        Drawback::RisksForcedSlide(slide, _) => {
            forced_chance(&after, slide) < forced_chance(&others, slide)
        }
        Drawback::BreaksRow(_)
        | Drawback::ShiftsFormation
        | Drawback::Traps(_)
        | Drawback::MissesMerge(_) => !has_flaw(board, way, flaw, None),
        Drawback::MissesLineUp(tile) => is_lined_up(&after, tile),
        Drawback::EmptyCells(_) => count_of(&after, 0) > count_of(&others, 0),
        Drawback::SplitsChain(tile) => is_linked(&after, tile),
        Drawback::LowersChance(_) => this.chance.unwrap().share > other.chance.unwrap().share,
    }
}

fn forced_chance(after: &Board, slide: Direction) -> f64 {
    chance_of(after, |next| {
        (is_forced(next) && legal_moves(next) == [slide]).into()
    })
}

fn is_lined_up(board: &Board, tile: u8) -> bool {
    has_pair(board, 1 << tile, Left) || has_pair(board, 1 << tile, Up)
}

fn is_linked(board: &Board, tile: u8) -> bool {
    neighbours_of(board, 1 << tile)
        .concat()
        .contains(&(2 << tile))
}

/// A board of a player who slips now and then, from near the start of their game or, more often, its end.
fn board_from_play(engine: &mut Engine, start: &str, seed: u64) -> Board {
    let (mut game, mut random) = (Game::new(super::from(board(start), seed)), random(seed));
    while game.moves().len() < 400 && !game.board().is_over() {
        let own = Strength::Casual.choose(engine, &game.board(), 10).unwrap();
        game.play(if game.moves().len() % 17 == 16 {
            any_direction(&mut random)
        } else {
            own
        });
    }
    let step = (seed / 4 % 40) as usize;
    let index = match seed % 4 {
        0 => step.min(game.moves().len() - 1),
        _ => game.moves().len().saturating_sub(step + 1),
    };
    game.position_after(index).board
}

#[test]
fn every_reason_is_true_of_its_move_and_not_of_the_move_that_it_is_compared_with() {
    let starts = [
        "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 2",
        "1024 512 256 8/2 4 0 0/0 0 0 0/0 0 0 2",
        "8192 2048 512 2/4096 1024 256 4/2 4 0 0/2 0 0 0",
        "0 0 0/0 0 0/2 0 0/0 0 2",
        "64 2 0 0 0/0 0 0 0 2",
    ];
    let (engine, met) = (
        RefCell::new(Engine::default()),
        RefCell::new(HashSet::new()),
    );
    let check = |board: Board| {
        let ranking = rank(&mut engine.borrow_mut(), Question::new(board, 10));
        let (best, others) = (ranking.0[0], &ranking.0[1..]);
        let chances = Vec::from_iter(
            ranking
                .0
                .iter()
                .filter_map(|ranked| Some(ranked.chance?.share)),
        );
        prop_assert!(chances.is_sorted_by(|a, b| a >= b), "{board}: {ranking:?}");
        for &worse in others.iter().filter(|ranked| !ranked.grade.is_sound()) {
            let flaw = worse.flaw.unwrap();
            met.borrow_mut().insert(discriminant(&flaw));
            prop_assert!(
                has_flaw(&board, worse.direction, flaw, worse.chance),
                "{board}: {worse:?}"
            );
            prop_assert!(
                !has_flaw(&board, best.direction, flaw, best.chance),
                "{board}: {worse:?} and {best:?}"
            );
            prop_assert!(
                has_merit(&board, [best, worse], flaw),
                "{board}: {best:?} beside {worse:?}"
            );
        }
        let leaves_corner = highest(&board) >= 32
            && is_cornered(&board)
            && !is_cornered(&slid(&board, best.direction));
        let is_true = match best.merit.unwrap() {
            Merit::Wins(win) => win.first[best.direction as usize],
            Merit::OnlyMove => legal_moves(&board) == [best.direction],
            Merit::LeavesCorner(tile) => leaves_corner && highest(&board) == 1 << tile,
            _ if leaves_corner => false,
            Merit::EnginesChoice => {
                engine
                    .borrow_mut()
                    .best_move(&board, 10, Level::Standard.budget())
                    == Some(best.direction)
            }
            Merit::Unlike(flaw) => {
                let sets_apart = |other: &&RankedMove| {
                    has_merit(&board, [best, **other], flaw)
                        && !has_merit(&board, [**other, best], flaw)
                };
                let (apart, alike): (Vec<&RankedMove>, Vec<_>) =
                    others.iter().partition(sets_apart);
                !apart.is_empty() && alike.iter().all(|other| other.grade.is_sound())
            }
        };
        prop_assert!(is_true, "{board}: {ranking:?}");
        Ok(())
    };
    proptest!(cases(500), |(start in prop::sample::select(starts.to_vec()), seed: u64)| {
        let board = board_from_play(&mut engine.borrow_mut(), start, seed);
        check(board)?;
    });
    // Such play seldom has a whole formation to shift, or a chance to win the corner back.
    let shift = board("16384 4096 1024 4/8192 2048 512 0/16 8 4 0/2 0 0 2");
    for board in LESSONS
        .iter()
        .map(|lesson| lesson.puzzle.board)
        .chain([shift])
    {
        check(board).unwrap();
    }
    assert_eq!(
        met.borrow().len(),
        12,
        "some kind of reason was never given"
    );
}

#[test]
fn a_best_move_that_leaves_the_corner_says_so_and_a_needless_one_is_unsound() {
    let best = ranking_of("512 256 2 128/4 2 128 32/2 8 16 4/2 8 2 0").0[0];
    assert_eq!(best.merit, Some(Merit::LeavesCorner(9)));
    let down = ranking_of("256 128 2 2/8 2 0 0/8 2 0 0/0 0 0 0")
        .of(Down)
        .unwrap();
    assert_eq!(down.flaw, Some(Drawback::LeavesCorner(8)));
}
