//! The exact solution of 3×3: the points that perfect play can expect after any slide.
//!
//! It has its own rules, and shares nothing with the engine, so benchmarks can check the coach against it.

/// Nine exponents of four bits each, in row order.
type Cells = u64;

pub struct Solution {
    /// Each row of three after a slide to the left, with its points.
    slid_rows: Vec<(Cells, f32)>,
    /// By half the sum of the tiles: the boards that a slide can leave, in order, and their values.
    layers: Vec<(Vec<Cells>, Vec<f32>)>,
}

fn transposed(b: Cells) -> Cells {
    b & 0xf_000f_000f
        | (b & 0xf0_00f0) << 8
        | (b & 0xf00) << 16
        | b >> 8 & 0xf0_00f0
        | b >> 16 & 0xf00
}

fn mirrored(b: Cells) -> Cells {
    b & 0x0_f00f_00f0 | (b & 0x0_0f00_f00f) << 8 | b >> 8 & 0x0_0f00_f00f
}

fn upturned(b: Cells) -> Cells {
    b & 0xff_f000 | (b & 0xfff) << 24 | b >> 24
}

fn canonical(board: Cells) -> Cells {
    let flips = |b: Cells| {
        b.min(mirrored(b))
            .min(upturned(b))
            .min(upturned(mirrored(b)))
    };
    flips(board).min(flips(transposed(board)))
}

/// Each board that a new tile makes, with half the tile and its chance.
fn with_tiles(board: Cells) -> impl Iterator<Item = (Cells, usize, f32)> {
    let empty = (0..9).filter(move |cell| board >> (4 * cell) & 15 == 0);
    let share = 1.0 / empty.clone().count() as f32;
    empty.flat_map(move |cell| {
        [(1, 0.9), (2, 0.1)]
            .map(|(tile, odds)| (board | tile << (4 * cell), tile as usize, odds * share))
    })
}

fn slide_row(row: Cells) -> (Cells, f32) {
    let mut tiles = Vec::from_iter(
        [row & 15, row >> 4 & 15, row >> 8]
            .into_iter()
            .filter(|&tile| tile != 0),
    );
    let pair = (1..tiles.len()).find(|&second| tiles[second] == tiles[second - 1]);
    let points = pair.map_or(0, |second| {
        tiles[second - 1] += 1;
        2 << tiles.remove(second)
    });
    (
        tiles.iter().rev().fold(0, |row, tile| row << 4 | tile),
        points as f32,
    )
}

impl Solution {
    pub fn solve() -> Self {
        let mut solution = Self {
            slid_rows: (0..1 << 12).map(slide_row).collect(),
            layers: vec![Default::default(); 1030],
        };
        solution.layers[0].0.push(0);
        for sum in 0..solution.layers.len() {
            let mut boards = std::mem::take(&mut solution.layers[sum].0);
            boards.sort_unstable();
            boards.dedup();
            boards.shrink_to_fit();
            for (board, step, _) in boards.iter().flat_map(|&slid| with_tiles(slid)) {
                for (slid, _) in solution.slides(board).into_iter().flatten() {
                    solution.layers[sum + step].0.push(slid);
                }
            }
            solution.layers[sum].0 = boards;
        }
        for sum in (0..solution.layers.len()).rev() {
            let value = |&slid: &Cells| {
                let outcomes = with_tiles(slid).map(|(board, step, chance)| {
                    let slides = solution.slides(board).into_iter().flatten();
                    let totals =
                        slides.map(|(slid, points)| points + solution.value(slid, sum + step));
                    chance * totals.fold(0.0, f32::max)
                });
                outcomes.sum()
            };
            solution.layers[sum].1 = solution.layers[sum].0.iter().map(value).collect();
        }
        solution
    }

    /// Left, right, up, down.
    fn slides(&self, board: Cells) -> [Option<(Cells, f32)>; 4] {
        let turned = transposed(board);
        [board, mirrored(board), turned, mirrored(turned)].map(|board| {
            let [top, middle, bottom] =
                [0, 12, 24].map(|bit| self.slid_rows[(board >> bit) as usize & 0xfff]);
            let slid = top.0 | middle.0 << 12 | bottom.0 << 24;
            (slid != board).then(|| (canonical(slid), top.1 + middle.1 + bottom.1))
        })
    }

    fn value(&self, slid: Cells, half_sum: usize) -> f32 {
        let (boards, values) = &self.layers[half_sum];
        values[boards.binary_search(&slid).expect("a board from play")]
    }

    pub fn mean_score(&self) -> f32 {
        self.value(0, 0)
    }

    /// The points still to come with each move, in the order of `Direction::ALL`. `exponents` are
    /// in row order.
    pub fn points_after(&self, exponents: [u8; 9]) -> [f32; 4] {
        let cells = (exponents.iter().rev()).fold(0, |cells, &tile| cells << 4 | Cells::from(tile));
        let half_sum = exponents.iter().map(|tile| (1 << tile) / 2).sum();
        (self.slides(cells))
            .map(|slide| slide.map_or(0.0, |(slid, points)| points + self.value(slid, half_sum)))
    }
}
