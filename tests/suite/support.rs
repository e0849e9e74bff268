//! Helpers that need no Bevy.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use twenty48::{
    internals::{Game, Rules, Setup},
    rules::{Board, Direction},
};

pub type Random = Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn any_direction(random: &mut Random) -> Direction {
    Direction::ALL[random.random_range(0..4)]
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

pub fn seeded(size: u8, seed: u64) -> Setup {
    let rules = Rules {
        size,
        ..Rules::default()
    };
    Setup::seeded(rules, seed)
}

pub fn typed(text: &str) -> Setup {
    Setup {
        board: Some(board(text)),
        ..seeded(board(text).size() as u8, 1)
    }
}

/// A game of random moves, to this length or to its end.
pub fn random_game(setup: Setup, length: usize) -> Game {
    let (mut game, mut random) = (Game::new(setup), random(setup.seed));
    while game.moves().len() < length && !game.board().is_over() {
        game.play(any_direction(&mut random));
    }
    game
}

pub fn letters(moves: &[Direction]) -> String {
    let letter = |way: &Direction| format!("{way:?}").remove(0);
    moves.iter().map(letter).collect()
}

pub struct Ran {
    pub succeeded: bool,
    pub out: String,
    pub errors: String,
}

/// The real binary, with no display and none of the player's data in reach.
pub fn program() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48"));
    command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env("XDG_DATA_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn run(arguments: &[&str], input: &[u8]) -> Ran {
    let mut child = (program().args(arguments))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A refusal may close the pipe early.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Ran {
        succeeded: output.status.success(),
        out: String::from_utf8(output.stdout).unwrap(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run_json(arguments: &[&str]) -> serde_json::Value {
    let ran = run(&[arguments, &["--json"]].concat(), b"");
    assert!(ran.succeeded, "{}", ran.errors);
    serde_json::from_str(&ran.out).unwrap()
}

/// The text with a few bytes changed, added or cut.
pub fn mutated(text: &str, random: &mut Random) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.random_range(1..4) {
        let at = random.random_range(0..=bytes.len());
        let likely = b"0123456789 /,;[]{}\"-.LRUD\n\xff";
        let byte = likely[random.random_range(0..likely.len())];
        match random.random_range(0..8) {
            0 => bytes.truncate(at),
            1 | 2 => bytes.insert(at, byte),
            3 if at < bytes.len() => drop(bytes.remove(at)),
            4 if at < bytes.len() => bytes[at] = random.random(),
            _ if at < bytes.len() => bytes[at] = byte,
            _ => {}
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
