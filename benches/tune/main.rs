//! Makes the coach's data by self-play: its weights, and the starter set of puzzles.
//!
//! `cargo bench --no-default-features --bench tune -- KIND MILLIONS_OF_MOVES FILE`
//!
//! The tiles come from generators of the tuner's own, so no game's seed is ever trained on.

mod lessons;
mod packed;
mod people;
mod weights;
mod wide;

use twenty48::internals::{network::*, task::*};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let [kind, millions, file] = &arguments[..] else {
        return Err("expected KIND MILLIONS_OF_MOVES FILE".into());
    };
    let moves = millions.parse::<u64>()? * 1_000_000;
    let weights = match kind.as_str() {
        "3" => packed::tune::<3>(moves),
        "4" => packed::tune::<4>(moves),
        "3-people" => people::tune(&FOR_3X3, HIGHEST_FOR_PEOPLE_ON_3X3, moves),
        "4-people" => people::tune(&FOR_4X4, HIGHEST_FOR_PEOPLE_ON_4X4, moves),
        "wide" => wide::tune(moves),
        "lessons" => lessons::generate(moves),
        _ => return Err("KIND is 3, 4, 3-people, 4-people, wide or lessons".into()),
    };
    Ok(std::fs::write(file, weights)?)
}
