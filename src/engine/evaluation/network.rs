//! An n-tuple network for packed boards. Each row, column and 2×2 square is a tuple, with a weight
//! for each content that it can have. The weights are summed, and go through the logistic function.

use super::{evaluator::Evaluator, logistic::Logistic};
use crate::engine::boards::{Packed, symmetry::transpose};

/// On 4×4. A 3×3 board uses the first ten.
pub const MOST_TUPLES: usize = 17;

pub const fn tuples(size: usize) -> usize {
    2 * size + (size - 1) * (size - 1)
}

/// The content of each tuple, four bits a cell: rows, then columns, then squares.
#[inline(always)]
pub fn read_tuples<const N: usize>(board: u64) -> [u16; MOST_TUPLES] {
    let (mut contents, turned) = ([0; MOST_TUPLES], transpose(board));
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

/// For each tuple and each content of it, the index of its weight in a file. Contents that
/// a turn or a reflection of the board maps to one another share a weight.
pub fn weight_indices<const N: usize>() -> Vec<u32> {
    let cells_of = |tuple: usize| -> Vec<usize> {
        let cell_numbers = read_tuples::<N>(0xfedc_ba98_7654_3210)[tuple];
        let length = if tuple < 2 * N { N } else { 4 };
        (0..length)
            .map(|offset| usize::from(cell_numbers >> (4 * offset) & 15))
            .collect()
    };
    let all: Vec<Vec<usize>> = (0..tuples(N)).map(cells_of).collect();
    // The tuple that a symmetry takes these cells to, and the offset of each cell in it.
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
        let offsets_in = |(tuple, target): (usize, &Vec<usize>)| {
            let offset = |cell: usize| target.iter().position(|&other| other == cell);
            Some((
                tuple,
                cells
                    .iter()
                    .map(moved)
                    .map(offset)
                    .collect::<Option<Vec<_>>>()?,
            ))
        };
        all.iter().enumerate().find_map(offsets_in)
    };

    let (mut indices, mut count) = (vec![u32::MAX; tuples(N) << 16], 0);
    for (tuple, cells) in all.iter().enumerate() {
        let images: Vec<_> = (0..8)
            .filter_map(|symmetry| image(cells, symmetry))
            .collect();
        for content in 0..1 << (4 * cells.len()) {
            if indices[tuple << 16 | content] == u32::MAX {
                for (target, offsets) in &images {
                    let moved =
                        |(from, to): (usize, &usize)| (content >> (4 * from) & 15) << (4 * to);
                    indices[target << 16 | offsets.iter().enumerate().map(moved).sum::<usize>()] =
                        count;
                }
                count += 1;
            }
        }
    }
    indices
}

/// One set of weights, copied to every symmetry so that a board is read as it stands.
pub struct Network<const N: usize> {
    weights: Box<[[i8; 1 << 16]; MOST_TUPLES]>,
    logistic: Logistic,
}

impl<const N: usize> Network<N> {
    /// A file holds several sets of weights, each as a signed byte for each of [`weight_indices`].
    pub fn read_sets(stored: &[u8], sets: usize) -> Vec<Self> {
        let indices = weight_indices::<N>();
        let spread = |stored: &[u8]| {
            let mut weights = vec![[0; 1 << 16]; MOST_TUPLES];
            for (weight, &index) in weights.as_flattened_mut().iter_mut().zip(&indices) {
                *weight = stored
                    .get(index as usize)
                    .map_or(0, |byte| byte.cast_signed());
            }
            let weights = weights.try_into().expect("one table for each tuple");
            Self {
                weights,
                logistic: Logistic::default(),
            }
        };
        stored.chunks(stored.len() / sets).map(spread).collect()
    }
}

impl<const N: usize> Evaluator<Packed<N>> for Network<N> {
    #[inline(always)]
    fn value(&self, _: &Packed<N>, board: u64) -> f32 {
        let (contents, mut sum) = (read_tuples::<N>(board), 0);
        for (weights, content) in self.weights.iter().zip(contents).take(tuples(N)) {
            sum += i32::from(weights[usize::from(content)]);
        }
        self.logistic.of(sum)
    }
}
