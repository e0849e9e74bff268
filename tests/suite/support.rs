//! Helpers that need no Bevy.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    process::{Command, Stdio},
    sync::{Arc, Mutex, MutexGuard},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use twenty48::{
    internals::{Change, Coach, Game, Level, Library, Record, Rules, SavedGame, Setup, Store},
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

pub fn record_of(game: &Game) -> Record {
    Record {
        game: game.clone(),
        ..Record::new(*game.setup())
    }
}

/// Hands the library a game as the window does. The first `kept` moves are the ones it has.
pub fn save(library: &mut Library, game: &Game, kept: Option<usize>) {
    library.apply(Change {
        is_new_game: kept.is_none(),
        summary: SavedGame::new(record_of(game)).summary(game.line().len() as i64),
        kept: kept.unwrap_or(0),
        added: game.line()[kept.unwrap_or(0)..].to_vec(),
    });
    library.save();
}

/// A store that can be shared between windows, and can fill up.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
pub struct Contents {
    pub files: BTreeMap<String, Vec<u8>>,
    /// Writes fail once this reaches zero.
    pub writes_left: Option<usize>,
    pub bytes_written: usize,
}

impl Memory {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn library(&self) -> Library {
        Library::new(Box::new(self.clone()))
    }

    fn write(&self) -> io::Result<MutexGuard<'_, Contents>> {
        let mut contents = self.contents();
        if let Some(left) = &mut contents.writes_left {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        Ok(contents)
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.contents().files.get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        let mut contents = self.write()?;
        contents.bytes_written += text.len();
        contents.files.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.write()?.files.remove(key);
        Ok(())
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let files = &mut self.write()?.files;
        let file = files.remove(key).ok_or(io::ErrorKind::NotFound)?;
        files.insert(new_key.into(), file);
        Ok(())
    }

    fn names(&self, folder: &str) -> io::Result<Vec<String>> {
        let name = |key: &String| Some(key.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.contents().files.keys().filter_map(name).collect())
    }
}

/// Left, down, right, up, again and again. On 8×8 this lasts for millions of moves.
pub fn long_game(length: usize) -> Game {
    use Direction::*;
    let mut game = Game::new(seeded(8, 1));
    for direction in [Left, Down, Right, Up].into_iter().cycle() {
        if game.moves().len() == length || game.board().is_over() {
            break;
        }
        game.play(direction);
    }
    assert_eq!(game.moves().len(), length);
    game
}

pub fn coached_game(setup: Setup, level: Level, length: usize) -> Game {
    let (mut game, mut coach) = (Game::new(setup), Coach::default());
    while game.moves().len() < length && coach.play(&mut game, level).is_some() {}
    game
}

/// Up leaves one cell, where no tile can merge. Left and right merge the 32s.
pub const TRAP: &str = "0 512 256 1024/2048 4 2 4/32 32 64 128/4096 8 16 8";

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
