//! Results that are proved or counted in full, with no evaluation: the solution of the smallest
//! boards, certain wins, and the risk of losing within a few moves.

mod certain;
mod risk;
mod solver;

pub use {
    certain::{CertainWin, certain_win},
    risk::{RISK_MOVES, Risk},
    solver::{Problem, Solver, Unsolved},
};
