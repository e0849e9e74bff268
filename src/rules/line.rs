//! The one rule: how a line of tiles slides to the left.

/// The longest line, and so the largest board.
pub const LONGEST: usize = 8;

/// A line after its slide. Cells hold exponents, with 0 for empty.
#[derive(Default)]
pub struct SlidLine {
    pub cells: [u8; LONGEST],
    /// For each offset that held a tile, the offset where that tile ended.
    pub destinations: [u8; LONGEST],
    pub points: u64,
}

/// Closes every gap, and merges equal neighbours from the wall outwards, each tile at most once.
pub fn slide_left(line: &[u8]) -> SlidLine {
    let mut slid = SlidLine::default();
    let mut filled = 0;
    // The last tile placed, or 0 once it has merged.
    let mut mergeable = 0;
    for (offset, &tile) in line.iter().enumerate() {
        if tile == 0 {
            continue;
        }
        if tile == mergeable {
            slid.cells[filled - 1] += 1;
            slid.points += tile_value(tile + 1);
            mergeable = 0;
        } else {
            slid.cells[filled] = tile;
            filled += 1;
            mergeable = tile;
        }
        slid.destinations[offset] = (filled - 1) as u8;
    }
    slid
}

/// The number on a tile.
///
/// A typed board sums to 2^36 at most and a move adds 4, so a tile or a score would need more
/// than 2^55 moves to outgrow 64 bits.
pub fn tile_value(exponent: u8) -> u64 {
    match exponent {
        0 => 0,
        _ => 1 << exponent,
    }
}

/// A tile of 1024 or more in few letters, such as 128K.
pub fn short_tile(exponent: u8) -> String {
    let prefix = ['K', 'M', 'G', 'T', 'P', 'E'][usize::from(exponent / 10 - 1)];
    format!("{}{prefix}", 1 << (exponent % 10))
}
