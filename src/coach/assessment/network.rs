//! The networks that estimate a player's chance of making a tile from an afterstate.
//!
//! Each was learnt by watching its player play on from boards of every kind. It reads the sum of the
//! tiles, what the engine thinks of the board, and each pair of neighbouring tiles.

use crate::{
    coach::players::{Player, Strength},
    engine::{
        Outlook, START_OF_LATE_GAME, Source, TableFile,
        boards::{
            packed::{FULL_NIBBLE, cells_from, cells_with},
            symmetry::tile_sum,
        },
        evaluation::{
            features::downgraded,
            perceptron::{Input, PAIRS, pair_inputs},
        },
    },
    rules::{Board, Size},
};

pub struct ChanceNetwork {
    pub file: TableFile,
    pub size: Size,
    pub player: Player,
    /// The exponents of the tiles that it was learnt for.
    pub targets: &'static [u8],
    /// The percents of 4s that it was learnt with.
    pub fours: &'static [u8],
}

const CLUB: Player = Player::Person(Strength::Club);
const EXPERT: Player = Player::Person(Strength::Expert);

/// Each tile has a player who makes it often enough for the chance to tell moves apart. The
/// engine's 256 is the target of the first drills.
#[rustfmt::skip]
pub static NETWORKS: [ChanceNetwork; 6] = [
    ChanceNetwork { file: TableFile::Club3x4, size: Size::THREE_BY_FOUR, player: CLUB, targets: &[10], fours: &[10, 20] },
    ChanceNetwork { file: TableFile::Expert3x4, size: Size::THREE_BY_FOUR, player: EXPERT, targets: &[11], fours: &[10, 20] },
    ChanceNetwork { file: TableFile::Quick3x4, size: Size::THREE_BY_FOUR, player: Player::Engine, targets: &[12], fours: &[10, 20] },
    ChanceNetwork { file: TableFile::Club4x4, size: Size::FOUR_BY_FOUR, player: CLUB, targets: &[11, 12], fours: &[10, 20] },
    ChanceNetwork { file: TableFile::Expert4x4, size: Size::FOUR_BY_FOUR, player: EXPERT, targets: &[13], fours: &[10, 20] },
    ChanceNetwork { file: TableFile::Quick4x4, size: Size::FOUR_BY_FOUR, player: Player::Engine, targets: &[8, 14, 15, 16], fours: &[10] },
];

/// The inputs are in groups, and one of each group is on: for the target and the odds of a 4, for
/// the sum of the tiles in 2048s, and for the rest of that sum in 16s.
const GROUPS: [usize; 3] = [17 * 2, 40, 128];
/// The engine's value is read by its odds, which turn on the nearest two of so many inputs, a doubling apart.
const ODDS_INPUTS: usize = 32;
/// Late on 4×4, the tiles from 1024 up are downgraded.
const LARGE: u8 = 10;
/// A cell reads as empty, or as any tile that can be packed.
const READINGS: usize = 16;
pub const INPUTS: usize =
    PAIRS * READINGS.pow(2) + Source::COUNT * ODDS_INPUTS + GROUPS[0] + GROUPS[1] + GROUPS[2];
const MOST_INPUTS: usize = GROUPS.len() + 2 + PAIRS;

impl ChanceNetwork {
    pub(super) fn on(board: &Board, target: u8, fours: u8) -> Option<&'static Self> {
        // Two tiles of the largest kind that can be packed would not merge in the search.
        let largest = board.tiles().filter(|&(_, tile)| tile >= FULL_NIBBLE);
        (largest.count() < 2).then_some(())?;
        NETWORKS.iter().find(|network| {
            network.size == board.size().landscape()
                && network.targets.contains(&target)
                && network.fours.contains(&fours)
        })
    }
}

/// The inputs that an afterstate turns on, and how many they are.
#[inline]
pub fn inputs(outlook: &Outlook, target: u8, fours: u8) -> ([Input; MOST_INPUTS], usize) {
    let (mut inputs, mut count, mut first) = ([(0, 0.0); _], 0, 0);
    let mut read = |on: &[Input], group: usize| {
        for &(index, strength) in on {
            (inputs[count], count) = ((first + index.min(group - 1), strength), count + 1);
        }
        first += group;
    };
    let Outlook {
        upright,
        source,
        value,
    } = *outlook;
    let mut tiles = upright;
    if cells_from(tiles, START_OF_LATE_GAME) != 0 {
        tiles = downgraded(tiles, LARGE);
    }
    read(&pair_inputs(tiles, READINGS), PAIRS * READINGS.pow(2));
    // The bits of a float are nearly its logarithm, and are the same on every platform.
    let doublings = (value / (1.0 - value)).to_bits() as f32 / (1 << 23) as f32 - 127.0;
    let place = (doublings + (ODDS_INPUTS / 2) as f32).clamp(0.0, (ODDS_INPUTS - 2) as f32);
    let (below, part) = (
        source.index() * ODDS_INPUTS + place as usize,
        place - (place as usize) as f32,
    );
    read(
        &[(below, 1.0 - part), (below + 1, part)],
        Source::COUNT * ODDS_INPUTS,
    );
    let (rules, sum) = (
        usize::from(target) * 2 + usize::from(fours > 10),
        tile_sum(upright) as usize,
    );
    for (index, group) in [rules, sum / 2048, sum % 2048 / 16].into_iter().zip(GROUPS) {
        read(&[(index, 1.0)], group);
    }
    (inputs, count)
}

/// Whether an afterstate holds the target. Two 32768s count as a 65536, which cannot be packed.
#[inline]
pub fn is_made(after: u64, target: u8) -> bool {
    let count_of = |tile: u8| cells_with(after, tile).count_ones();
    match target {
        ..=FULL_NIBBLE => count_of(target) > 0,
        _ => count_of(FULL_NIBBLE) > 1,
    }
}
