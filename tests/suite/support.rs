//! Runs the real binary.

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

pub use twenty48::internals::*;

pub fn library(folder: &Path) -> Library {
    open_library(FileStore::new(Some(folder.into())))
}

/// Makes it the game in play in a data folder.
pub fn save(folder: &Path, game: &Game) {
    let mut library = library(folder);
    let now = library.clock().now();
    library.apply(Change::new_game(
        &SavedGame::new(game.clone().into(), now),
        now,
    ));
    library.save();
}

pub fn code_of(game: &Game) -> String {
    Record::from(game.clone()).to_code()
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
        .env_remove("DBUS_SESSION_BUS_ADDRESS")
        .env("LANGUAGE", "en")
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

pub fn json_lines(text: &str) -> Vec<serde_json::Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
