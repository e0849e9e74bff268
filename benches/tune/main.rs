//! Makes the coach's data: its weights, its books, and the starter set of puzzles.
//!
//! `cargo bench --no-default-features --bench tune -- KIND [MILLIONS_OF_MOVES] FILE`
//!
//! The tiles come from generators of the tuner's own, so no game's seed is ever trained on.

mod book;
mod books;
#[path = "../exact/mod.rs"]
mod exact;
mod late;
mod lessons;
mod packed;
mod people;
mod solver;
mod weights;
mod wide;

use twenty48::internals::{master::Shelf, network::*, task::*};

type Failure = Box<dyn std::error::Error>;

fn main() -> Result<(), Failure> {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let (file, bytes) = match &arguments[..] {
        [kind, file] => (file, solve(kind)?),
        [kind, millions, file] => (file, learn(kind, millions.parse::<u64>()? * 1_000_000)?),
        _ => return Err("expected KIND [MILLIONS_OF_MOVES] FILE".into()),
    };
    Ok(std::fs::write(file, bytes)?)
}

fn solve(kind: &str) -> Result<Vec<u8>, Failure> {
    Ok(match kind {
        "3-book" => books::of_3x3()?,
        "4-book" => books::of_endgames()?,
        _ => return Err("with no number of moves, KIND is 3-book or 4-book".into()),
    })
}

fn learn(kind: &str, moves: u64) -> Result<Vec<u8>, Failure> {
    Ok(match kind {
        "3" => packed::tune::<3>(moves),
        "4" => packed::tune::<4>(moves),
        "4-late" => {
            let book = Shelf::shared().endgame_book();
            late::tune(book.ok_or("make the 4-book first")?, moves)
        }
        "3-people" => people::tune(&FOR_3X3, HIGHEST_FOR_PEOPLE_ON_3X3, moves),
        "4-people" => people::tune(&FOR_4X4, HIGHEST_FOR_PEOPLE_ON_4X4, moves),
        "wide" => wide::tune(moves),
        "lessons" => lessons::generate(moves),
        _ => return Err("KIND is 3, 4, 4-late, 3-people, 4-people, wide or lessons".into()),
    })
}
