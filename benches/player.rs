//! How many moves a second `selfplay --player` carries. The player is this program again, and answers
//! with the first legal move.

use std::{
    io::{self, Write},
    process::Command,
};

use twenty48::rules::{Board, Direction};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if std::env::args().any(|argument| argument == "answer") {
        for line in io::stdin().lines() {
            let board: Board = line?.parse()?;
            let legal = Direction::ALL
                .into_iter()
                .position(|way| board.slide(way).is_some());
            io::stdout().write_all([b"l\n", b"r\n", b"u\n", b"d\n"][legal.ok_or("no move")?])?;
        }
        return Ok(());
    }
    let player = format!("\"{}\" answer", std::env::current_exe()?.display());
    for threads in ["1", "2"] {
        println!("\n--threads {threads}");
        Command::new(env!("CARGO_BIN_EXE_twenty48"))
            .args([
                "selfplay",
                "--seed",
                "1",
                "--games",
                "5000",
                "--threads",
                threads,
                "--player",
                &player,
            ])
            .status()?;
    }
    Ok(())
}
