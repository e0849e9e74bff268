//! The exact chance of losing within a few moves, for a player who tries only to last them.

use std::cmp::Reverse;

use crate::engine::{
    boards::{Grid, Odds, bits},
    search::TranspositionTable,
};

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
        let room = |after| match after == board {
            true => 0,
            false => self.grid.empty_cells(after).count_ones(),
        };
        // The move that leaves most room is the likeliest to be safe, and the others then need no search.
        let mut slides = self.grid.slides(board).map(|after| (room(after), after));
        slides.sort_unstable_by_key(|&(room, _)| Reverse(room));
        let mut least = 1.0;
        for (_, after) in slides.into_iter().take_while(|&(room, _)| room > 0) {
            least = self.of_afterstate(after, tiles).min(least);
            if least == 0.0 {
                break;
            }
        }
        least
    }
}
