//! The evaluation of packed boards: a weight for every row, column and 2×2 square, summed and
//! squashed. `benches/tune` learns the weights: the engine's, and those of the simulated people.

use std::sync::LazyLock;

use super::{
    logistic::Logistic,
    symmetry::{tile_sum, transpose},
};

/// Phases have weights of their own: few large tiles, several, and a board crowded with them.
pub const PHASES: usize = 3;
/// The casual player and the club player each have one set of weights.
pub const PEOPLE: usize = 2;
/// On 4×4. A 3×3 board uses the first ten.
pub const MOST_PATTERNS: usize = 17;

pub const fn patterns(size: usize) -> usize {
    2 * size + (size - 1) * (size - 1)
}

/// The cells of each pattern, four bits a cell: rows, then columns, then squares.
#[inline(always)]
pub fn read_patterns<const N: usize>(board: u64) -> [u16; MOST_PATTERNS] {
    let (mut contents, turned) = ([0; MOST_PATTERNS], transpose(board));
    for line in 0..N {
        contents[line] = (board >> (16 * line)) as u16;
        contents[N + line] = (turned >> (16 * line)) as u16;
    }
    for y in 0..N - 1 {
        for x in 0..N - 1 {
            let corner = board >> (16 * y + 4 * x);
            contents[2 * N + y * (N - 1) + x] = (corner & 0xff | corner >> 8 & 0xff00) as u16;
        }
    }
    contents
}

/// The value of the smallest tile that counts as large.
pub const fn large_tile(size: usize) -> u32 {
    if size == 3 { 32 } else { 256 }
}

/// By the number of large tiles that the board would hold if all were merged.
pub fn phase(size: usize, tile_sum: u32) -> usize {
    let large_tiles = (tile_sum / large_tile(size)).count_ones() as usize;
    (large_tiles + 1).saturating_sub(size).min(PHASES - 1)
}

/// For each pattern and each content of it, the place of its weight within a phase. Contents that
/// a turn or a reflection of the board maps to one another share a place.
pub fn weight_places<const N: usize>() -> Vec<u32> {
    let cells_of = |pattern: usize| -> Vec<usize> {
        let cell_numbers = read_patterns::<N>(0xfedc_ba98_7654_3210)[pattern];
        let length = if pattern < 2 * N { N } else { 4 };
        (0..length)
            .map(|offset| usize::from(cell_numbers >> (4 * offset) & 15))
            .collect()
    };
    let all: Vec<Vec<usize>> = (0..patterns(N)).map(cells_of).collect();
    // The pattern that a symmetry takes these cells to, and the offset of each cell in it.
    let image = |cells: &[usize], symmetry: usize| {
        let moved = |&cell: &usize| {
            let flip = |along: usize, bit: usize| {
                if symmetry & bit == 0 {
                    along
                } else {
                    N - 1 - along
                }
            };
            let (x, y) = (flip(cell % 4, 1), flip(cell / 4, 2));
            if symmetry & 4 == 0 {
                y * 4 + x
            } else {
                x * 4 + y
            }
        };
        let offsets_in = |(pattern, target): (usize, &Vec<usize>)| {
            let offset = |cell: usize| target.iter().position(|&other| other == cell);
            Some((
                pattern,
                cells
                    .iter()
                    .map(moved)
                    .map(offset)
                    .collect::<Option<Vec<_>>>()?,
            ))
        };
        all.iter().enumerate().find_map(offsets_in)
    };

    let (mut places, mut count) = (vec![u32::MAX; patterns(N) << 16], 0);
    for (pattern, cells) in all.iter().enumerate() {
        let images: Vec<_> = (0..8)
            .filter_map(|symmetry| image(cells, symmetry))
            .collect();
        for content in 0..1 << (4 * cells.len()) {
            if places[pattern << 16 | content] == u32::MAX {
                for (target, offsets) in &images {
                    let moved =
                        |(from, to): (usize, &usize)| (content >> (4 * from) & 15) << (4 * to);
                    places[target << 16 | offsets.iter().enumerate().map(moved).sum::<usize>()] =
                        count;
                }
                count += 1;
            }
        }
    }
    places
}

/// One set of weights, spread out so that a board needs no turning to be read.
pub struct Network<const N: usize> {
    weights: Box<[[i8; 1 << 16]; MOST_PATTERNS]>,
    logistic: Logistic,
}

impl<const N: usize> Network<N> {
    fn all_sets(stored: &[u8], sets: usize) -> Vec<Self> {
        let places = weight_places::<N>();
        let spread = |stored: &[u8]| {
            let mut weights = vec![[0; 1 << 16]; MOST_PATTERNS];
            for (weight, &place) in weights.as_flattened_mut().iter_mut().zip(&places) {
                *weight = stored
                    .get(place as usize)
                    .map_or(0, |byte| byte.cast_signed());
            }
            let weights = weights.try_into().expect("one table for each pattern");
            Self {
                weights,
                logistic: Logistic::default(),
            }
        };
        stored.chunks(stored.len() / sets).map(spread).collect()
    }

    /// From 0 to 1: how much of a comfortable board's life this one has left.
    #[inline(always)]
    pub fn value(&self, board: u64) -> f32 {
        let (contents, mut sum) = (read_patterns::<N>(board), 0);
        for (weights, content) in self.weights.iter().zip(contents).take(patterns(N)) {
            sum += i32::from(weights[usize::from(content)]);
        }
        self.logistic.of(sum)
    }
}

/// The weights that there are for one size of board.
pub struct Networks<const N: usize> {
    phases: LazyLock<Vec<Network<N>>>,
    people: LazyLock<Vec<Network<N>>>,
}

macro_rules! networks {
    ($size:literal) => {
        Networks {
            phases: LazyLock::new(|| {
                let stored = include_bytes!(concat!("../../assets/coach/", $size, ".weights"));
                Network::all_sets(stored, PHASES)
            }),
            people: LazyLock::new(|| {
                let stored = include_bytes!(concat!("../../assets/coach/", $size, ".people"));
                Network::all_sets(stored, PEOPLE)
            }),
        }
    };
}

pub static FOR_3X3: Networks<3> = networks!("3x3");
pub static FOR_4X4: Networks<4> = networks!("4x4");

impl<const N: usize> Networks<N> {
    pub fn engine(&self, board: u64) -> &Network<N> {
        &self.phases[phase(N, tile_sum(board))]
    }

    /// `person` is below [`PEOPLE`].
    pub fn person(&self, person: usize) -> &Network<N> {
        &self.people[person]
    }
}
