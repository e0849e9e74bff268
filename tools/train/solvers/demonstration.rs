//! Games of perfect play in the 4×4 endgames. Left to itself, the neural network settles on a worse way
//! to play them, and never finds the best one.

use rand::{RngExt, seq::IteratorRandom};
use twenty48::internals::{Formation, Random, boards::Packed, random};

use super::endgame::{Endgame, Solution};
use crate::tiles::{persons_path, with_random_tile};

/// Each endgame that is solved: its formation, the exponent of its smallest locked tile, and how many games of it are shown.
const SHOWN: [(Formation, u8, usize); 7] = [
    (Formation::Block, 7, 8_000),
    (Formation::Block, 8, 30_000),
    (Formation::Block, 9, 60_000),
    (Formation::Block, 10, 60_000),
    (Formation::Snake, 7, 2_000),
    (Formation::Snake, 8, 4_000),
    (Formation::Snake, 9, 16_000),
];

/// One game of perfect play.
pub struct Demonstration {
    endgame: Endgame,
    /// Without the locked tiles.
    afterstates: Vec<u64>,
}

impl Demonstration {
    /// Up to `length` afterstates in a row, with any five larger tiles locked. Half of the blocks have them
    /// in the order that the network is to keep.
    pub fn part(&self, length: usize, random: &mut Random) -> Vec<u64> {
        let Endgame { formation, goal } = self.endgame;
        let mut larger = (u64::from(goal) + 1..=15).sample(random, 5);
        larger.sort_unstable_by(|a, b| b.cmp(a));
        let mut path = match formation {
            Formation::Block if random.random() => vec![0, 1, 4, 5, 2],
            _ => persons_path(formation.larger(), 4, random),
        };
        path.push(6);
        let tiles = larger.into_iter().chain([goal.into()]);
        let locked: u64 = tiles.zip(path).map(|(tile, cell)| tile << (4 * cell)).sum();
        let first = random.random_range(0..self.afterstates.len());
        let part = self.afterstates[first..].iter().take(length);
        part.map(|free| free | locked).collect()
    }
}

pub fn all() -> Vec<Demonstration> {
    let (mut all, mut random) = (Vec::new(), random(0x7368_6f77));
    for (formation, goal, games) in SHOWN {
        let solution = Solution::solve(Endgame { formation, goal });
        all.extend((0..games).filter_map(|_| play(&solution, &mut random)));
    }
    all
}

/// Plays until the match is made or no chance is left. `None` if there was none from the start.
fn play(solution: &Solution, random: &mut Random) -> Option<Demonstration> {
    let (endgame, grid) = (solution.endgame, Packed::default());
    let (mut board, mut afterstates) = (opening(endgame, random), Vec::new());
    let valued = |after| (solution.chance(after), after);
    while let Some((1.., after)) = endgame.slides(&grid, board).map(valued).max() {
        afterstates.push(endgame.free_tiles(after));
        if endgame.is_won(after) {
            break;
        }
        (board, _) = with_random_tile(&grid, after, random);
    }
    (!afterstates.is_empty()).then_some(Demonstration {
        endgame,
        afterstates,
    })
}

/// The merges that complete a formation leave a few small tiles behind.
fn opening(endgame: Endgame, random: &mut Random) -> u64 {
    (0..random.random_range(1..8)).fold(endgame.walls(), |board, _| {
        let cell =
            (with_random_tile(&Packed::default(), board, random).0 ^ board).trailing_zeros() / 4;
        let doublings = random.random_range(0..4).min(random.random_range(0..5));
        board | (1 + doublings) << (4 * cell)
    })
}
