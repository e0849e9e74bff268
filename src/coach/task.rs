//! Runs a piece of work on whichever model suits the board.

use super::{
    model::Model,
    network::Network,
    packed::{self, Packed},
    wide::Wide,
};
use crate::rules::Board;

/// The highest tile that the 4×4 weights have seen enough of: 16384.
const HIGHEST_ON_4X4: u8 = 14;
/// And the 3×3 weights: 1024.
const HIGHEST_ON_3X3: u8 = 10;

/// Work that can be done with any model. A closure cannot be generic, so this is a trait.
pub trait Task {
    type Answer;
    fn run<M: Model>(self, model: &M, board: M::State) -> Self::Answer;
}

pub fn run_on<T: Task>(board: &Board, task: T) -> T::Answer {
    match board.size() {
        3 if let Some(packed) = packed::pack(board, HIGHEST_ON_3X3) => task.run(
            &Packed::new(Network::<3>::tuned_for(packed), packed),
            packed,
        ),
        4 if let Some(packed) = packed::pack(board, HIGHEST_ON_4X4) => task.run(
            &Packed::new(Network::<4>::tuned_for(packed), packed),
            packed,
        ),
        _ => task.run(&Wide::new(board), *board),
    }
}
