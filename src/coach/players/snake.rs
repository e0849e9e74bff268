//! How people value a board: by how well its tiles fall along a path that winds from one corner.

use std::sync::OnceLock;

use crate::{
    coach::parameters::players::{EMPTY_CELL_WORTH, FALL_ALONG_SNAKE, TILE_GROWTH},
    engine::{boards::Grid, evaluation::Evaluator},
    rules::{Size, line::LONGEST, size::MOST_CELLS},
};

/// A weight for each cell of the largest board, in row order. Those that a board lacks are 0.
pub struct Snake(&'static [f32; MOST_CELLS]);

const fn powers<const COUNT: usize>(factor: f32) -> [f32; COUNT] {
    let (mut powers, mut index) = ([1.0; COUNT], 1);
    while index < COUNT {
        powers[index] = powers[index - 1] * factor;
        index += 1;
    }
    powers
}

static PLACE_WORTH: [f32; MOST_CELLS] = powers(FALL_ALONG_SNAKE);
static TILE_WORTH: [f32; 64] = powers(TILE_GROWTH);

/// The worth of each cell, on the path that one of the board's eight symmetries gives.
fn path(size: Size, symmetry: usize) -> [f32; MOST_CELLS] {
    let flip = |along: usize, side: usize, is_flipped: bool| {
        if is_flipped { side - 1 - along } else { along }
    };
    std::array::from_fn(|cell| {
        let (y, x) = (cell / LONGEST, cell % LONGEST);
        if y >= size.rows() || x >= size.columns() {
            return 0.0;
        }
        let (row, column) = ((y, size.rows()), (x, size.columns()));
        let ((line, lines), (offset, length)) = if symmetry & 4 == 0 {
            (row, column)
        } else {
            (column, row)
        };
        let line = flip(line, lines, symmetry & 2 != 0);
        PLACE_WORTH[line * length + flip(offset, length, (symmetry + line) % 2 == 1)]
    })
}

impl Snake {
    /// The snake whose path the board's tiles follow best.
    pub fn fitting<G: Grid>(grid: &G, board: G::State) -> Self {
        type Paths = Box<[[f32; MOST_CELLS]; 8]>;
        static PATHS: [OnceLock<Paths>; MOST_CELLS] = [const { OnceLock::new() }; _];
        let size = grid.size();
        let paths = PATHS[(size.rows() - 1) * LONGEST + size.columns() - 1]
            .get_or_init(|| Box::new(std::array::from_fn(|symmetry| path(size, symmetry))));
        let fits = paths.each_ref().map(|path| Self(path).value(grid, board));
        let better = |best: usize, next: usize| if fits[next] > fits[best] { next } else { best };
        Self(&paths[(1..8).fold(0, better)])
    }
}

impl<G: Grid> Evaluator<G> for Snake {
    #[inline(always)]
    fn value(&self, grid: &G, board: G::State) -> f32 {
        // Fixed bounds let the compiler unroll the loops, and a packed board can be read as 4×4.
        let size = if G::IS_PACKED {
            Size::FOUR_BY_FOUR
        } else {
            grid.size()
        };
        let mut total = 0.0;
        for y in 0..size.rows() {
            let tile = |x: usize| TILE_WORTH[usize::from(grid.exponent(board, x, y)) % 64];
            total += (0..size.columns())
                .map(|x| tile(x) * self.0[y * LONGEST + x])
                .sum::<f32>();
        }
        total + EMPTY_CELL_WORTH * grid.empty_cells(board).count_ones() as f32
    }
}
