//! Looking ahead.

mod expectimax;
mod level;
mod risk;
mod transposition;

pub use {
    expectimax::{Choice, Search},
    level::{Level, budget_on},
    risk::{RISK_MOVES, Risk},
    transposition::TranspositionTable,
};
