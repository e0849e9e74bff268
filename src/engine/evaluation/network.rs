//! An n-tuple network for packed boards. Each row, column and 2×2 square is a tuple, with a weight
//! for each content that it can have. The weights are summed, and go through the logistic function.

use super::{evaluator::Evaluator, logistic::Logistic};
use crate::{
    engine::boards::{Grid, Packed, symmetry::transpose},
    rules::Size,
};

/// The number of tuples on 4×4. A smaller board has weights only for the ones that lie on it.
pub const TUPLES: usize = 17;
/// Stands for the index of a weight that does not exist.
pub const NO_WEIGHT: u32 = u32::MAX;

/// The content of each tuple, four bits a cell: rows, then columns, then squares.
#[inline(always)]
pub fn read_tuples(board: u64) -> [u16; TUPLES] {
    let (mut contents, turned) = ([0; TUPLES], transpose(board));
    for line in 0..4 {
        contents[line] = (board >> (16 * line)) as u16;
        contents[4 + line] = (turned >> (16 * line)) as u16;
    }
    for y in 0..3 {
        for x in 0..3 {
            let corner = board >> (16 * y + 4 * x);
            contents[8 + y * 3 + x] = (corner & 0xff | corner >> 8 & 0xff00) as u16;
        }
    }
    contents
}

/// The cells of each tuple, numbered as on 4×4. There are none if it does not lie on the board.
fn cells_of_tuples(size: Size) -> Vec<Vec<usize>> {
    let is_on_board = |cell: &usize| cell / 4 < size.rows() && cell % 4 < size.columns();
    let cells_of = |(tuple, numbers): (usize, u16)| {
        let cells = (0..4).map(|offset| usize::from(numbers >> (4 * offset) & 15));
        let cells = Vec::from_iter(cells.filter(is_on_board));
        let is_line = tuple < 8;
        if is_line || cells.len() == 4 {
            cells
        } else {
            Vec::new()
        }
    };
    (read_tuples(0xfedc_ba98_7654_3210).into_iter().enumerate())
        .map(cells_of)
        .collect()
}

/// For each tuple and each content of it, the index of its weight in a file, and then the number of
/// weights. Contents that a turn or a reflection of the board maps to one another share a weight.
pub fn weight_indices(size: Size) -> (Vec<u32>, usize) {
    let all = cells_of_tuples(size);
    // The tuple that a symmetry takes these cells to, and the offset of each cell in it.
    let image = |cells: &[usize], symmetry: usize| {
        let moved = |&cell: &usize| {
            let flip = |along: usize, side: usize, bit: usize| {
                if symmetry & bit == 0 {
                    along
                } else {
                    side - 1 - along
                }
            };
            let (x, y) = (
                flip(cell % 4, size.columns(), 1),
                flip(cell / 4, size.rows(), 2),
            );
            if symmetry & 4 == 0 {
                y * 4 + x
            } else {
                x * 4 + y
            }
        };
        let offsets_in = |(tuple, target): (usize, &Vec<usize>)| {
            let offset = |cell: usize| target.iter().position(|&other| other == cell);
            let offsets: Option<Vec<_>> = cells.iter().map(moved).map(offset).collect();
            Some((tuple, offsets?))
        };
        all.iter().enumerate().find_map(offsets_in)
    };

    let (mut indices, mut count) = (vec![NO_WEIGHT; TUPLES << 16], 0);
    for (tuple, cells) in all
        .iter()
        .enumerate()
        .filter(|(_, cells)| !cells.is_empty())
    {
        let symmetries = 0..if size.is_square() { 8 } else { 4 };
        let images = Vec::from_iter(symmetries.filter_map(|symmetry| image(cells, symmetry)));
        for content in 0..1 << (4 * cells.len()) {
            if indices[tuple << 16 | content] == NO_WEIGHT {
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
    (indices, count as usize)
}

/// One set of weights.
pub struct Network {
    /// Copied to every reflection, so that a board is read as it stands.
    tables: Box<[[i8; 1 << 16]; TUPLES]>,
    logistic: Logistic,
}

impl Network {
    /// A file holds several sets of weights, each as a signed byte for each of [`weight_indices`].
    /// `None` if it has another length. `size` is in landscape.
    pub fn read_sets(stored: &[u8], size: Size, sets: usize) -> Option<Vec<Self>> {
        let (indices, count) = weight_indices(size);
        let spread = |stored: &[u8]| {
            let mut tables = vec![[0; 1 << 16]; TUPLES];
            for (weight, &index) in tables.as_flattened_mut().iter_mut().zip(&indices) {
                *weight = stored
                    .get(index as usize)
                    .map_or(0, |byte| byte.cast_signed());
            }
            Self {
                tables: tables.try_into().expect("one table for each tuple"),
                logistic: Logistic::default(),
            }
        };
        (stored.len() == count * sets).then(|| stored.chunks(count).map(spread).collect())
    }
}

impl Evaluator<Packed> for Network {
    #[inline(always)]
    fn value(&self, grid: &Packed, board: u64) -> f32 {
        let is_portrait = grid.size().rows() > grid.size().columns();
        let board = if is_portrait { transpose(board) } else { board };
        let weights = (self.tables.iter().zip(read_tuples(board)))
            .map(|(weights, content)| weights[usize::from(content)]);
        self.logistic.of(weights.map(i32::from).sum())
    }
}
