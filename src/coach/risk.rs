//! The exact chance of losing within a few moves, for a player who tries only to last them.

use super::{
    model::{Model, Odds, bits},
    table::Table,
};

/// The reach of the chances that are shown.
pub const EXACT_MOVES: i16 = 5;

/// For a board that has slid and awaits its tile. `tiles` is how many more will appear.
pub fn risk_after_slide<M: Model>(
    model: &M,
    odds: Odds,
    table: &mut Table,
    slid: M::State,
    tiles: i16,
) -> f32 {
    let empty = model.empty_cells(slid);
    // A move never fills a cell, so this many tiles cannot fill the board.
    if empty.count_ones() as i16 > tiles {
        return 0.0;
    }
    let key = model.key(slid);
    if let Some((risk, _)) = table.get(key).filter(|&(_, depth)| depth == tiles) {
        return risk;
    }
    let mut total = 0.0;
    for bit in bits(empty) {
        for (exponent, chance) in [(1, odds.two), (2, odds.four)] {
            let board = model.with_tile(slid, bit, exponent);
            total += chance * risk_to_move(model, odds, table, board, tiles - 1);
        }
    }
    let risk = total / empty.count_ones() as f32;
    table.put(key, risk, tiles);
    risk
}

/// For a board whose player is to move.
fn risk_to_move<M: Model>(
    model: &M,
    odds: Odds,
    table: &mut Table,
    board: M::State,
    tiles: i16,
) -> f32 {
    let mut least = 1.0;
    for (_, slid) in model.moves(board) {
        least = risk_after_slide(model, odds, table, slid, tiles).min(least);
        if least == 0.0 {
            break;
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        coach::task::{Task, run_on},
        rules::{Board, Direction, samples::*, strategies::cases},
    };

    /// Every tile and every move, by the plain rules, with no table and no short cut.
    fn brute_force(board: &Board, four: f64, moves: i16) -> f64 {
        let after_slide = |slid: Board| {
            let empty: Vec<usize> = (0..slid.cells().len())
                .filter(|&cell| slid.cells()[cell] == 0)
                .collect();
            let with_tile = |cell: usize, exponent: u8| {
                let mut next = slid;
                next.set(cell, exponent);
                brute_force(&next, four, moves - 1)
            };
            let risks = empty
                .iter()
                .map(|&cell| (1.0 - four) * with_tile(cell, 1) + four * with_tile(cell, 2));
            risks.sum::<f64>() / empty.len() as f64
        };
        let slides = Direction::ALL
            .into_iter()
            .filter_map(|way| board.slide(way));
        slides
            .map(|slide| {
                if moves == 0 {
                    0.0
                } else {
                    after_slide(slide.board())
                }
            })
            .fold(1.0, f64::min)
    }

    struct Risk {
        odds: Odds,
        moves: i16,
    }

    impl Task for Risk {
        type Answer = f32;

        fn run<M: Model>(self, model: &M, board: M::State) -> f32 {
            let mut table = Table::default();
            table.clear();
            risk_to_move(model, self.odds, &mut table, board, self.moves)
        }
    }

    #[test]
    fn the_exact_risk_equals_a_plain_brute_force() {
        let uncertain = std::cell::Cell::new(0);
        proptest!(cases(200), |(size in 3..=5u8, seed: u64, before_end in 1..4usize, fours in 1..=2u8, moves in 1..=4i16)| {
            let game = random_game(seeded(size, seed), usize::MAX);
            let board = game.position_after(game.moves().len() - before_end).board;
            let risk = run_on(&board, Risk { odds: Odds::new(fours * 10), moves });
            let expected = brute_force(&board, f64::from(fours) / 10.0, moves);
            prop_assert!((f64::from(risk) - expected).abs() < 1e-5, "{board}: {risk} against {expected}");
            uncertain.set(uncertain.get() + u32::from(0.0 < expected && expected < 1.0));
        });
        assert!(
            uncertain.get() > 20,
            "too few boards were at risk: {uncertain:?}"
        );
    }
}
