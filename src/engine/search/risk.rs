//! The exact chance of losing within a few moves, for a player who tries only to last them.

use super::transposition::TranspositionTable;
use crate::engine::boards::{Grid, Odds, bits};

/// The reach of the chances that are shown.
pub const RISK_MOVES: i16 = 5;

pub struct Risk<'a, G> {
    pub grid: &'a G,
    pub odds: Odds,
    pub table: &'a mut TranspositionTable,
}

impl<G: Grid> Risk<'_, G> {
    /// Each move's chance of losing within this many new tiles. A blocked move's is 1.
    pub fn of_moves(&mut self, board: G::State, tiles: i16) -> [f32; 4] {
        self.table.clear();
        let mut risks = [1.0; 4];
        for (index, after) in self.grid.moves(board) {
            risks[index] = self.of_afterstate(after, tiles);
        }
        risks
    }

    fn of_afterstate(&mut self, after: G::State, tiles: i16) -> f32 {
        let empty = self.grid.empty_cells(after);
        // A move never fills a cell, so this many tiles cannot fill the board.
        if empty.count_ones() as i16 > tiles {
            return 0.0;
        }
        let key = self.grid.key(after);
        if let Some((risk, _)) = self.table.get(key).filter(|&(_, depth)| depth == tiles) {
            return risk;
        }
        let mut total = 0.0;
        for bit in bits(empty) {
            for (exponent, chance) in [(1, self.odds.two), (2, self.odds.four)] {
                total += chance * self.least(self.grid.with_tile(after, bit, exponent), tiles - 1);
            }
        }
        let risk = total / empty.count_ones() as f32;
        self.table.put(key, risk, tiles);
        risk
    }

    fn least(&mut self, board: G::State, tiles: i16) -> f32 {
        let mut least = 1.0;
        for (_, after) in self.grid.moves(board) {
            least = self.of_afterstate(after, tiles).min(least);
            if least == 0.0 {
                break;
            }
        }
        least
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        engine::Engine,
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

    #[test]
    fn the_exact_risk_equals_a_plain_brute_force() {
        let uncertain = std::cell::Cell::new(0);
        proptest!(cases(200), |(size in prop::sample::select(["2x4", "3", "4x3", "4", "5"].map(size).to_vec()), seed: u64, before_end in 1..4usize, fours in 1..=2u8, moves in 1..=4i16)| {
            let game = random_game(seeded(size, seed), usize::MAX);
            let board = game.position_after(game.moves().len() - before_end).board;
            let risk = Engine::default().risks_within(&board, Odds::new(fours * 10), moves).into_iter().fold(1.0, f32::min);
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
