//! Expectimax with iterative deepening: the best move, where each new tile counts by its chance.

use super::transposition::TranspositionTable;
use crate::engine::{
    boards::{Grid, Odds, bits},
    evaluation::Evaluator,
    parameters::*,
};

pub struct Search<'a, G, E> {
    pub grid: &'a G,
    evaluator: &'a E,
    odds: Odds,
    table: &'a mut TranspositionTable,
    /// The positions that have been reached at the horizon.
    nodes: u64,
    /// Divides the odds of losing at the horizon.
    odds_divisor: f32,
}

impl<'a, G: Grid, E: Evaluator<G>> Search<'a, G, E> {
    pub fn new(
        grid: &'a G,
        evaluator: &'a E,
        odds: Odds,
        table: &'a mut TranspositionTable,
    ) -> Self {
        table.clear();
        Self {
            grid,
            evaluator,
            odds,
            table,
            nodes: 0,
            odds_divisor: 1.0,
        }
    }

    /// A new search on the same grid, with another evaluation.
    pub fn with<'b, F: Evaluator<G>>(&'b mut self, evaluator: &'b F) -> Search<'b, G, F> {
        Search::new(self.grid, evaluator, self.odds, self.table)
    }

    /// The index of the best move. It deepens until the next depth would pass the budget. `None` if the game is over.
    pub fn choose(&mut self, board: G::State, budget: u64) -> Option<usize> {
        self.odds_divisor = E::ODDS_DIVISOR;
        // A wide position takes about this many times as long as a packed one.
        let node_cost = if G::IS_PACKED {
            1
        } else {
            (self.grid.size().rows() + self.grid.size().columns()) as u64 / 2 + 1
        };
        let mut moves =
            Vec::from_iter((self.grid.moves(board)).map(|(index, after)| (index, after, 0.0)));
        let has_choice = moves.len() > 1;
        for depth in (1..=DEEPEST).take_while(|_| has_choice) {
            let before = self.nodes;
            for (_, after, value) in &mut moves {
                *value = self.value_of(*after, depth);
            }
            // The sort is stable, so the last depth settles a tie.
            moves.sort_by(|(.., a), (.., b)| b.total_cmp(a));
            if (self.nodes + (self.nodes - before) * DEPTH_COST_GROWTH) * node_cost > budget {
                break;
            }
        }
        moves.first().map(|&(index, ..)| index)
    }

    /// The afterstate of the best move at a fixed depth.
    #[inline]
    pub fn best_slide(&mut self, board: G::State, depth: i16) -> Option<G::State> {
        self.table.clear();
        let mut best = None;
        for (_, after) in self.grid.moves(board) {
            let value = match depth {
                0 => self.evaluator.value(self.grid, after),
                _ => self.value_of(after, depth),
            };
            if best.is_none_or(|(_, highest)| value > highest) {
                best = Some((after, value));
            }
        }
        best.map(|(after, _)| after)
    }

    /// A chance node: the mean over every new tile, looking `depth` moves further.
    pub fn value_of(&mut self, after: G::State, depth: i16) -> f32 {
        let key = self.grid.key(after);
        if let Some((value, _)) = self.table.get(key).filter(|&(_, known)| known >= depth) {
            return value;
        }
        let empty = self.grid.empty_cells(after);
        // A 4 is unlikely, so it is searched less deeply, and at the last ply only where it could
        // end the game.
        let searches_fours = depth > 1 || empty.count_ones() <= CROWDED_EMPTY_CELLS;
        let mut total = 0.0;
        for bit in bits(empty) {
            let with_two = self.value_to_move(self.grid.with_tile(after, bit, 1), depth - 1);
            let with_four = match searches_fours {
                true => self.value_to_move(self.grid.with_tile(after, bit, 2), depth - 2),
                false => with_two,
            };
            total += self.odds.two * with_two + self.odds.four * with_four;
        }
        let value = total / empty.count_ones() as f32;
        self.table.put(key, value, depth);
        value
    }

    /// A max node: the value of the best move.
    #[inline(always)]
    fn value_to_move(&mut self, board: G::State, depth: i16) -> f32 {
        self.nodes += u64::from(depth <= 0);
        let mut best = 0.0;
        for after in self
            .grid
            .slides(board)
            .into_iter()
            .filter(|&after| after != board)
        {
            let value = match depth {
                ..=0 => self.evaluator.value(self.grid, after),
                _ => self.value_of(after, depth),
            };
            // `f32::max` would also test for NaN.
            best = if value > best { value } else { best };
        }
        match depth {
            ..=0 => scale_odds(best, self.odds_divisor),
            _ => best,
        }
    }
}

/// The value whose odds, of surviving to losing, are `factor` times those of `value`.
#[inline(always)]
fn scale_odds(value: f32, factor: f32) -> f32 {
    factor * value / (1.0 + (factor - 1.0) * value)
}
