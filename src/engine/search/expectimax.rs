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
    /// Positions evaluated so far.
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
    pub fn choose(&mut self, board: G::State, budget: u64, odds_divisor: f32) -> Option<usize> {
        struct Candidate<State> {
            index: usize,
            after: State,
            value: f32,
        }
        let mut moves: Vec<_> = (self.grid.moves(board))
            .map(|(index, after)| Candidate {
                index,
                after,
                value: f32::INFINITY,
            })
            .collect();
        self.odds_divisor = if E::IS_LEARNT { odds_divisor } else { 1.0 };
        // A wide position takes about this many times as long as a packed one.
        let node_cost = if G::IS_PACKED {
            1
        } else {
            (self.grid.size().rows() + self.grid.size().columns()) as u64 / 2 + 1
        };
        let (has_choice, mut last_cost, mut margin) = (moves.len() > 1, 0, 0.0);
        for depth in (1..=DEEPEST).take_while(|_| has_choice) {
            let (before, mut best) = (self.nodes, 0.0f32);
            // A move that was dropped is taken up again if the leader turns out worse.
            for Candidate { after, value, .. } in &mut moves {
                if *value >= Self::cutoff(best, margin) {
                    *value = scale_odds(self.value_of(*after, depth), 1.0 / self.odds_divisor);
                    best = best.max(*value);
                }
            }
            moves.sort_by(|a, b| b.value.total_cmp(&a.value));
            margin = ROOT_MARGIN / f32::from(depth);
            let leads_clearly = moves[1].value < Self::cutoff(best, margin);
            if leads_clearly
                && self.grid.empty_cells(moves[0].after).count_ones() > CROWDED_EMPTY_CELLS
            {
                break;
            }

            let (cost, [least, most]) = (self.nodes - before, DEPTH_COST_GROWTH);
            let growth = cost
                .checked_div(last_cost)
                .map_or(most, |growth| growth.clamp(least, most));
            if (self.nodes + cost * growth) * node_cost > budget {
                break;
            }
            last_cost = cost;
        }
        Some(moves.first()?.index)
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
        let slides = self.grid.slides(board);
        let (mut static_values, mut best_static) = ([0.0; 4], 0.0);
        for (&after, value) in slides.iter().zip(&mut static_values) {
            if after != board {
                *value = self.evaluator.value(self.grid, after);
                // `f32::max` would also test for NaN.
                best_static = if *value > best_static {
                    *value
                } else {
                    best_static
                };
            }
        }
        self.nodes += 1;
        if depth <= 0 {
            return scale_odds(best_static, self.odds_divisor);
        }
        let (mut best, cutoff) = (0.0f32, Self::cutoff(best_static, PRUNING_MARGIN));
        for (&after, &value) in slides.iter().zip(&static_values) {
            if after != board && value >= cutoff {
                best = best.max(self.value_of(after, depth));
            }
        }
        best
    }

    /// The value below which a move is not worth searching, beside one that is worth `best`.
    #[inline(always)]
    fn cutoff(best: f32, margin: f32) -> f32 {
        match E::IS_LEARNT {
            true => scale_odds(best, 1.0 / (1.0 + margin * ODDS_MARGIN_FACTOR)).min(best),
            false => best * (1.0 - margin),
        }
    }
}

/// The value whose odds, of surviving to losing, are `factor` times those of `value`.
#[inline(always)]
fn scale_odds(value: f32, factor: f32) -> f32 {
    factor * value / (1.0 + (factor - 1.0) * value)
}
