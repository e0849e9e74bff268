//! The rows and columns of boards of any size, a byte for each cell. There are too many for a
//! table, but a search meets the same few again and again, so each is cached.

use std::{
    cell::{Cell, OnceCell},
    rc::Rc,
};

use crate::rules::line::{LONGEST, slide_left};

pub const LINE_FEATURES: usize = 5;
const INDEX_BITS: u32 = 13;

#[derive(Clone, Copy)]
pub struct Line {
    cells: u64,
    /// The line after a slide towards its first cell, and towards its last.
    pub slid: [u64; 2],
    pub features: [f32; LINE_FEATURES],
}

impl Line {
    #[cold]
    fn new(cells: u64, length: usize) -> Self {
        let line = &cells.to_le_bytes()[..length];
        let reversed = |cells: u64| cells.swap_bytes() >> (8 * (LONGEST - length));
        let slid =
            |cells: u64| u64::from_le_bytes(slide_left(&cells.to_le_bytes()[..length]).cells);
        Self {
            cells,
            slid: [slid(cells), reversed(slid(reversed(cells)))],
            features: features(line),
        }
    }
}

/// What the heuristic evaluation reads of a line: tiles that cannot merge with the one before, the sum of
/// the heights, steps against the line's own slope, steps up, and steps down. A tile's height is the fourth
/// power of its exponent.
fn features(line: &[u8]) -> [f32; LINE_FEATURES] {
    let (mut unpaired, mut load, mut rise, mut fall) = (0, 0, 0, 0);
    let (mut neighbour, mut last_tile) = (None, 0);
    for &exponent in line {
        let height = i32::from(exponent).pow(4);
        let step = height - neighbour.replace(height).unwrap_or(height);
        rise += step.max(0);
        fall -= step.min(0);
        load += height;
        if exponent != 0 {
            unpaired += i32::from(std::mem::replace(&mut last_tile, exponent) != exponent);
        }
    }
    [unpaired, load, rise.min(fall), rise, fall].map(|feature| feature as f32)
}

/// This thread's cache for one length of line.
pub struct Lines {
    length: usize,
    cache: Rc<Cache>,
}

type Cache = [Cell<Line>; 1 << INDEX_BITS];

impl Lines {
    pub fn new(length: usize) -> Self {
        thread_local! {
            static CACHES: [OnceCell<Rc<Cache>>; LONGEST] = Default::default();
        }
        let start = || {
            let empty: Rc<[_]> = vec![Cell::new(Line::new(0, length)); 1 << INDEX_BITS].into();
            empty.try_into().ok().expect("one line for each index")
        };
        let cache = CACHES.with(|cache| cache[length - 1].get_or_init(start).clone());
        Self { length, cache }
    }

    #[inline(always)]
    pub fn get(&self, cells: u64) -> Line {
        let place =
            &self.cache[(cells.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize];
        if place.get().cells != cells {
            place.set(Line::new(cells, self.length));
        }
        place.get()
    }
}
