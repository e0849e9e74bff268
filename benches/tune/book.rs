//! Chooses and ranks the boards of a book, by following perfect play down every likely path.

use std::collections::{BTreeMap, HashMap};

use twenty48::internals::{bits, packed::Grid, symmetry::tile_sum};

/// Boards that fewer games meet are not followed.
const LEAST_SHARE: f32 = 1e-8;

/// An open move.
#[derive(Clone, Copy)]
pub struct Answer {
    pub slid: u64,
    pub key: u64,
    /// Of the board that it leaves, whatever the position before.
    pub value: f32,
    pub wins: bool,
}

/// The keys and ranks of the `length` boards that are met most. Each of `openings` is as likely as
/// any other, and is about to get a new tile. `answer` gives the moves of a position.
pub fn entries<const N: usize>(
    openings: &[u64],
    length: usize,
    answer: impl Fn(u64) -> Vec<Answer>,
) -> Vec<(u64, u8)> {
    let met = follow::<N>(openings, &answer);
    let missed: f32 = met.iter().skip(length).map(|(_, share)| share).sum();
    eprintln!(
        "{length} of {} boards miss {missed:.2} moves a game",
        met.len()
    );
    let kept = met.iter().take(length);
    let mut ranks: HashMap<u64, u8> = kept.map(|(best, _)| (best.key, 0)).collect();

    let mut wins = Vec::new();
    let all = met.iter().map(|(best, _)| &best.slid).chain(openings);
    for (board, _) in all.flat_map(|&slid| with_tiles::<N>(slid)) {
        let mut known = answer(board);
        known.retain(|answer| ranks.contains_key(&answer.key));
        if let Some(best) = best_of(&known) {
            let beaten = known
                .iter()
                .filter(|rival| rival.value < best.value && rival.key != best.key);
            wins.extend(beaten.map(|rival| (best.value, best.key, rival.key)));
        }
    }
    // The lowest ranks that put each board above those that it beats, since they compress best.
    wins.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (_, winner, loser) in wins {
        let rank = ranks[&winner].max(ranks[&loser].saturating_add(1));
        ranks.insert(winner, rank);
    }
    ranks.into_iter().collect()
}

fn best_of(answers: &[Answer]) -> Option<Answer> {
    (answers.iter().copied()).max_by(|a, b| a.value.total_cmp(&b.value).then(a.key.cmp(&b.key)))
}

/// Each position that a new tile makes, with its chance.
pub fn with_tiles<const N: usize>(slid: u64) -> impl Iterator<Item = (u64, f32)> {
    let empty = Grid::<N>::empty_cells(slid);
    let share = 1.0 / empty.count_ones() as f32;
    bits(empty).flat_map(move |bit| {
        [
            (slid | 1 << bit, 0.9 * share),
            (slid | 2 << bit, 0.1 * share),
        ]
    })
}

/// Each move of perfect play with the share of games that make it, the commonest first.
fn follow<const N: usize>(
    openings: &[u64],
    answer: impl Fn(u64) -> Vec<Answer>,
) -> Vec<(Answer, f32)> {
    // By the sum of their tiles, so that every way to a board is counted before it is followed.
    let mut waiting = BTreeMap::<(u32, u64), (Answer, f32)>::new();
    let step = |slid: u64, share: f32, waiting: &mut BTreeMap<_, (Answer, f32)>| {
        for (board, chance) in with_tiles::<N>(slid) {
            if let Some(best) = best_of(&answer(board)).filter(|best| best.value > 0.0) {
                let place = (tile_sum(best.slid), best.key);
                waiting.entry(place).or_insert((best, 0.0)).1 += share * chance;
            }
        }
    };
    for &opening in openings {
        step(opening, 1.0 / openings.len() as f32, &mut waiting);
    }
    let mut met = Vec::new();
    while let Some((_, (best, share))) = waiting.pop_first() {
        if share > LEAST_SHARE {
            met.push((best, share));
            if !best.wins {
                step(best.slid, share, &mut waiting);
            }
        }
    }
    met.sort_by(|a, b| b.1.total_cmp(&a.1));
    met
}
