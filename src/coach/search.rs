//! Expectimax, deepened until a budget of work is spent.

use super::{
    model::{Model, Odds, bits},
    table::Table,
    temper::scale_odds,
};

const DEEPEST: i16 = 14;
/// The guess at how much more the second depth costs than the first.
const FIRST_GROWTH: u64 = 6;
/// Within the tree, a move is followed only if at a glance it trails the best by less than this.
const SLACK: f32 = 0.12;
/// At the root, a move is left behind while it trails by this, divided by the depth.
const HOPELESS_LAG: f32 = 0.2;
/// With no more empty cells than this, a 4 is followed even at the last step.
const CROWDED: u32 = 3;

pub struct Search<'a, M: Model> {
    model: &'a M,
    odds: Odds,
    table: &'a mut Table,
    /// Positions valued so far.
    work: u64,
    /// What the odds of each board at the horizon are multiplied by.
    cheer: f32,
}

impl<'a, M: Model> Search<'a, M> {
    pub fn new(model: &'a M, odds: Odds, table: &'a mut Table) -> Self {
        table.clear();
        Self {
            model,
            odds,
            table,
            work: 0,
            cheer: 1.0,
        }
    }

    /// The index of the best move, and each move's value as a share of that one's. Work is counted
    /// and never timed, so every machine agrees. `caution` multiplies the model's gloom.
    pub fn weigh(
        &mut self,
        board: M::State,
        budget: u64,
        caution: f32,
    ) -> Option<(usize, [f32; 4])> {
        struct Candidate<State> {
            index: usize,
            slid: State,
            value: f32,
        }
        let mut moves: Vec<_> = (self.model.moves(board))
            .map(|(index, slid)| Candidate {
                index,
                slid,
                value: f32::INFINITY,
            })
            .collect();
        let (temper, has_choice) = (self.model.temper(), moves.len() > 1);
        self.cheer = temper.gloom * caution;
        let (mut last_cost, mut lag) = (0, 0.0);
        for depth in (1..=DEEPEST).take_while(|_| has_choice) {
            let (before, mut best) = (self.work, 0.0f32);
            // A move that was left behind is taken up again if the leader turns out worse.
            for Candidate { slid, value, .. } in &mut moves {
                if *value >= temper.least_rival(best, lag) {
                    *value = scale_odds(self.value_after_slide(*slid, depth), 1.0 / self.cheer);
                    best = best.max(*value);
                }
            }
            moves.sort_by(|a, b| b.value.total_cmp(&a.value));
            lag = HOPELESS_LAG / f32::from(depth);
            let leads_clearly = moves[1].value < temper.least_rival(best, lag);
            // On a crowded board, even a clear leader may be a few moves from a loss.
            if leads_clearly && self.model.empty_cells(moves[0].slid).count_ones() > CROWDED {
                break;
            }

            let cost = self.work - before;
            let growth = cost
                .checked_div(last_cost)
                .map_or(FIRST_GROWTH, |growth| growth.clamp(2, FIRST_GROWTH));
            if (self.work + cost * growth) * self.model.cost() > budget {
                break;
            }
            last_cost = cost;
        }
        let (best, mut shares) = (moves.first()?, [0.0; 4]);
        for candidate in &moves {
            shares[candidate.index] = candidate.value / best.value.max(f32::MIN_POSITIVE);
        }
        shares[best.index] = 1.0;
        Some((best.index, shares))
    }

    /// The board after the best move at a fixed depth.
    #[inline]
    pub fn best_slide(&mut self, board: M::State, depth: i16) -> Option<M::State> {
        let mut best = None;
        for (_, slid) in self.model.moves(board) {
            let value = match depth {
                0 => self.model.value(slid),
                _ => self.value_after_slide(slid, depth),
            };
            if best.is_none_or(|(_, highest)| value > highest) {
                best = Some((slid, value));
            }
        }
        best.map(|(slid, _)| slid)
    }

    /// The mean over every new tile, looking `depth` moves further.
    pub fn value_after_slide(&mut self, slid: M::State, depth: i16) -> f32 {
        let key = self.model.key(slid);
        if let Some((value, _)) = self.table.get(key).filter(|&(_, known)| known >= depth) {
            return value;
        }
        let empty = self.model.empty_cells(slid);
        // A 4 is unlikely, so it is followed less far, and at the last step only where it could
        // end the game.
        let follows_fours = depth > 1 || empty.count_ones() <= CROWDED;
        let mut total = 0.0;
        for bit in bits(empty) {
            let with_two = self.value_to_move(self.model.with_tile(slid, bit, 1), depth - 1);
            let with_four = match follows_fours {
                true => self.value_to_move(self.model.with_tile(slid, bit, 2), depth - 2),
                false => with_two,
            };
            total += self.odds.two * with_two + self.odds.four * with_four;
        }
        let value = total / empty.count_ones() as f32;
        self.table.put(key, value, depth);
        value
    }

    #[inline(always)]
    fn value_to_move(&mut self, board: M::State, depth: i16) -> f32 {
        let slides = self.model.slides(board);
        let mut glances = [0.0; 4];
        let mut best_glance = 0.0;
        for (&slid, glance) in slides.iter().zip(&mut glances) {
            if slid != board {
                *glance = self.model.value(slid);
                best_glance = if *glance > best_glance {
                    *glance
                } else {
                    best_glance
                };
            }
        }
        self.work += 1;
        if depth <= 0 {
            return scale_odds(best_glance, self.cheer);
        }
        let (mut best, least) = (0.0f32, self.model.temper().least_rival(best_glance, SLACK));
        for (&slid, &glance) in slides.iter().zip(&glances) {
            if slid != board && glance >= least {
                best = best.max(self.value_after_slide(slid, depth));
            }
        }
        best
    }
}
