//! The hand-made evaluation, for boards that have no learnt weights. It wants the large tiles in a
//! snake along the wall that they already lean to.

use std::sync::LazyLock;

use super::evaluator::Evaluator;
use crate::{
    engine::boards::{
        Grid, LINE_FEATURES, Wide,
        wide::{Rows, transpose},
    },
    rules::{Board, line::LONGEST},
};

/// The penalties, in the order in which [`Heuristic::with_weights`] names them.
pub type Weights = [f32; 7];

static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/engine/wide.weights"))
        .expect("the trainer's output")
});

pub struct Heuristic {
    /// The penalty for each feature of each row, and of each column.
    weights: [[[f32; LINE_FEATURES]; LONGEST]; 2],
}

impl Heuristic {
    pub fn new(board: &Board) -> Self {
        Self::with_weights(board, *TRAINED)
    }

    pub fn with_weights(board: &Board, weights: Weights) -> Self {
        let [
            unpaired,
            load,
            distance,
            steps,
            bends,
            against_snake,
            uphill,
        ] = weights;
        let (lines, leans) = ([board.rows(), board.columns()], leans(board));
        // Lines along the wall are rows if this is 0, and columns if it is 1.
        let along = usize::from(leans[1].abs() > leans[0].abs());
        let [wall_is_last, corner_is_last] = [leans[along] > 0.0, leans[1 - along] > 0.0];
        let sloping = |weight: f32, falls: bool| match falls {
            true => [steps + weight, steps],
            false => [steps, steps + weight],
        };

        let [rise, fall] = sloping(uphill, !wall_is_last);
        let mut weights = [[[unpaired, load, 0.0, rise, fall]; LONGEST]; 2];
        for (line, weights) in weights[along][..lines[along]].iter_mut().enumerate() {
            let from_wall = if wall_is_last {
                lines[along] - 1 - line
            } else {
                line
            };
            let [rise, fall] = sloping(against_snake, (from_wall % 2 == 1) == corner_is_last);
            *weights = [
                unpaired,
                load + distance * from_wall as f32,
                bends,
                rise,
                fall,
            ];
        }
        Self { weights }
    }
}

/// How far the tiles' mass lies below the middle, and to the right of it.
fn leans(board: &Board) -> [f32; 2] {
    let (size, mut leans) = (board.size(), [0.0; 2]);
    for (cell, value) in board.values().enumerate() {
        let (row, column) = size.row_and_column(cell);
        for (lean, (along, side)) in leans
            .iter_mut()
            .zip([(row, size.rows()), (column, size.columns())])
        {
            *lean += value as f32 * (2.0 * along as f32 + 1.0 - side as f32);
        }
    }
    leans
}

impl Evaluator<Wide> for Heuristic {
    #[inline(always)]
    fn value(&self, grid: &Wide, after: Rows) -> f32 {
        let mut sums = [0.0; LINE_FEATURES];
        let counts = [grid.size().rows(), grid.size().columns()];
        for (axis, lines) in [after, transpose(after)].iter().enumerate() {
            for (&line, weights) in lines.iter().zip(&self.weights[axis]).take(counts[axis]) {
                let features = grid.features(axis, line);
                sums = std::array::from_fn(|index| sums[index] + features[index] * weights[index]);
            }
        }
        1.0 / (1.0 + sums.iter().sum::<f32>())
    }
}
