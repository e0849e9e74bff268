//! Looking ahead.

mod certain;
mod expectimax;
mod level;
mod risk;
mod solver;
mod transposition;

pub use {
    certain::{CertainWin, certain_win, next_target},
    expectimax::{Choice, Search},
    level::{Level, budget_on},
    risk::{RISK_MOVES, Risk},
    solver::{Problem, Solver},
    transposition::TranspositionTable,
};
