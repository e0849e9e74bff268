//! Runs a piece of work on whichever model suits the board.

use super::{
    judges::{ForEngine, ForPerson},
    model::Model,
    network::{FOR_3X3, FOR_4X4},
    packed,
    person::Strength,
    wide::{self, Wide},
};
use crate::rules::Board;

/// The highest tile that the 4×4 weights have seen enough of: 16384.
const HIGHEST_ON_4X4: u8 = 14;
/// And the 3×3 weights: 1024.
const HIGHEST_ON_3X3: u8 = 10;

/// The same for the people's weights: 2048 and 512.
pub const HIGHEST_FOR_PEOPLE_ON_4X4: u8 = 11;
pub const HIGHEST_FOR_PEOPLE_ON_3X3: u8 = 9;

/// Work that can be done with any model. A closure cannot be generic, so this is a trait.
pub trait Task {
    type Answer;
    fn run<M: Model>(self, model: &M, board: M::State) -> Self::Answer;
}

pub fn run_on<T: Task>(board: &Board, task: T) -> T::Answer {
    match board.size() {
        3 if let Some(packed) = packed::pack(board, HIGHEST_ON_3X3) => {
            task.run(&ForEngine::model(&FOR_3X3, packed), packed)
        }
        4 if let Some(packed) = packed::pack(board, HIGHEST_ON_4X4) => {
            task.run(&ForEngine::model(&FOR_4X4, packed), packed)
        }
        _ => task.run(&Wide::new(board), wide::rows(board)),
    }
}

/// With the weights that foretell how a player of some strength fares, where there are any.
pub fn run_as<T: Task>(strength: Strength, board: &Board, task: T) -> T::Answer {
    let person = strength as usize;
    match board.size() {
        _ if strength == Strength::Expert => run_on(board, task),
        3 if let Some(packed) = packed::pack(board, HIGHEST_FOR_PEOPLE_ON_3X3) => {
            task.run(&ForPerson::model(&FOR_3X3, person), packed)
        }
        4 if let Some(packed) = packed::pack(board, HIGHEST_FOR_PEOPLE_ON_4X4) => {
            task.run(&ForPerson::model(&FOR_4X4, person), packed)
        }
        _ => run_on(board, task),
    }
}
