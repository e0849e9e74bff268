//! Chooses and ranks the boards of a book, by following perfect play down every likely path.

use std::collections::{BTreeMap, HashMap};

use twenty48::internals::boards::{Grid, Packed, bits, symmetry::tile_sum};

/// Boards that fewer games meet are not followed.
const LEAST_SHARE: f32 = 1e-8;

/// A legal move.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub slid: u64,
    pub key: u64,
    /// The afterstate's, whatever the position before.
    pub value: f32,
}

/// The keys and ranks of the `length` boards that are met most. Each of `openings` is as likely as
/// any other, and is about to get a new tile. `candidates` gives the moves of a position.
pub fn entries(
    grid: &Packed,
    openings: &[u64],
    length: usize,
    candidates: impl Fn(u64) -> Vec<Candidate>,
) -> Vec<(u64, u8)> {
    let met = follow(grid, openings, &candidates);
    let missed: f32 = met.iter().skip(length).map(|(_, share)| share).sum();
    eprintln!(
        "{length} of {} boards miss {missed:.2} moves a game",
        met.len()
    );
    let kept = met.iter().take(length);
    let mut ranks: HashMap<u64, u8> = kept.map(|(best, _)| (best.key, 0)).collect();

    let mut wins = Vec::new();
    let all = met.iter().map(|(best, _)| &best.slid).chain(openings);
    for (board, _) in all.flat_map(|&slid| with_tiles(grid, slid)) {
        let mut known = candidates(board);
        known.retain(|known| ranks.contains_key(&known.key));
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

/// The file for these keys and ranks, as `Book::read` takes it.
pub fn write(mut entries: Vec<(u64, u8)>) -> std::io::Result<Vec<u8>> {
    entries.sort_unstable();
    let (mut bytes, mut last) = (Vec::new(), 0);
    leb128::write::unsigned(&mut bytes, entries.len() as u64)?;
    bytes.extend(entries.iter().map(|&(_, rank)| rank));
    for (key, _) in entries {
        leb128::write::unsigned(&mut bytes, key - std::mem::replace(&mut last, key))?;
    }
    Ok(bytes)
}

fn best_of(candidates: &[Candidate]) -> Option<Candidate> {
    (candidates.iter().copied()).max_by(|a, b| a.value.total_cmp(&b.value).then(a.key.cmp(&b.key)))
}

/// Each position that a new tile makes, with its chance.
fn with_tiles(grid: &Packed, slid: u64) -> impl Iterator<Item = (u64, f32)> + use<> {
    let empty = grid.empty_cells(slid);
    let share = 1.0 / empty.count_ones() as f32;
    bits(empty).flat_map(move |bit| {
        [
            (slid | 1 << bit, 0.9 * share),
            (slid | 2 << bit, 0.1 * share),
        ]
    })
}

/// Each move of perfect play with the share of games that make it, the commonest first.
fn follow(
    grid: &Packed,
    openings: &[u64],
    candidates: impl Fn(u64) -> Vec<Candidate>,
) -> Vec<(Candidate, f32)> {
    // By the sum of their tiles, so that every way to a board is counted before it is followed.
    let mut waiting = BTreeMap::<(u32, u64), (Candidate, f32)>::new();
    let step = |slid: u64, share: f32, waiting: &mut BTreeMap<_, (Candidate, f32)>| {
        for (board, chance) in with_tiles(grid, slid) {
            if let Some(best) = best_of(&candidates(board)).filter(|best| best.value > 0.0) {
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
            step(best.slid, share, &mut waiting);
        }
    }
    met.sort_by(|a, b| b.1.total_cmp(&a.1));
    met
}
