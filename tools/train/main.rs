//! Makes the data of the engine and the coach. `docs/engine.md` lists the command for each file.
//!
//! The tiles come from generators of its own, so no game's seed is ever trained on.

mod learning;
mod lessons;
mod solvers;
mod tiles;

use std::path::{Path, PathBuf};

use clap::Parser;
use learning::{general, heuristic, neural, players};
use twenty48::internals::{
    Size,
    assessment::network::{ChanceNetwork, NETWORKS},
};

#[derive(Parser)]
struct Arguments {
    /// The file to make, such as assets/engine/3x3.book. Its name says what it holds
    file: PathBuf,
    /// Millions of moves to train on [default: as for the shipped file]
    millions: Option<u64>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let Arguments { file, millions } = Arguments::parse();
    let moves = |usual: u64| millions.unwrap_or(usual) * 1_000_000;
    let bytes = match &*file.file_name().unwrap_or_default().to_string_lossy() {
        "2x4.book" => solvers::book_of_whole_game(Size::TWO_BY_FOUR, 100_000)?,
        "3x3.book" => solvers::book_of_whole_game(Size::THREE_BY_THREE, 300_000)?,
        "2x4.weights" => general::train(Size::TWO_BY_FOUR, moves(40)),
        "3x3.weights" => general::train(Size::THREE_BY_THREE, moves(60)),
        "3x4.weights" => general::train(Size::THREE_BY_FOUR, moves(300)),
        "4x4.weights" => general::train(Size::FOUR_BY_FOUR, moves(1500)),
        "3x4.neural" => neural::train(Size::THREE_BY_FOUR, moves(600), Vec::new())?,
        "4x4.neural" => neural::train(
            Size::FOUR_BY_FOUR,
            moves(1800),
            solvers::demonstration::all(),
        )?,
        "wide.weights" => heuristic::train(moves(40)),
        "3x4.club" | "3x4.expert" | "3x4.quick" => players::train(network(&file), moves(24)),
        "4x4.club" => players::train(network(&file), moves(70)),
        "4x4.expert" => players::train(network(&file), moves(40)),
        "4x4.quick" => players::train(network(&file), moves(20)),
        "lessons.json" => lessons::generate(moves(1) / 4),
        _ => return Err("no file in assets/engine or assets/coach has that name".into()),
    };
    Ok(std::fs::write(file, bytes)?)
}

fn network(file: &Path) -> &'static ChanceNetwork {
    let network = NETWORKS
        .iter()
        .find(|network| file.ends_with(network.file.name()));
    network.expect("one of the coach's networks")
}
