//! What each of the engine's files and hand-set numbers is worth, in short tasks at the `quick` level.
//!
//! `cargo bench --no-default-features --bench strength [-- NAME…]`
//!
//! With `files` among the names, each task is played again without each file that it uses. To measure a
//! number, change it in `src/engine/parameters.rs`. `docs/performance.md` has the results.

#[path = "advice/bots.rs"]
#[allow(dead_code, reason = "the benchmark of advice uses the rest")]
mod bots;
mod measure;
#[path = "../src/coach/tests/plain.rs"]
#[allow(dead_code, reason = "the coach's tests use the rest")]
mod plain;

use std::time::{Duration, Instant};

use measure::for_seeds;
use twenty48::{
    internals::*,
    rules::{Board, Direction},
};

struct Task {
    name: &'static str,
    start: fn(u64) -> Setup,
    games: u64,
    /// A game is cut off after this many moves.
    length: usize,
    figure: Figure,
}

/// What is measured of a game, with its name.
type Figure = (&'static str, fn(&Game) -> f64);

const SCORE: Figure = ("score", |game| game.score() as f64);
const LOST: Figure = ("percent lost", |game| {
    100.0 * f64::from(game.board().is_over())
});
const UNCORNERED: Figure = ("percent of moves out of the corner", |game| {
    let boards = (0..game.moves().len()).map(|index| game.position_after(index).board);
    100.0 * boards.filter(|board| !plain::is_cornered(board)).count() as f64
        / game.moves().len() as f64
});
/// The exact risk of each move that was played, less that of the safest move.
const NEEDLESS_RISK: Figure = ("needless losses in 10,000", |game| {
    let mut engine = Engine::default();
    let needless = |(index, &way): (usize, &Direction)| {
        let risks = engine.risks(&game.position_after(index).board, Odds::new(10));
        10_000.0 * f64::from(risks[way as usize] - risks.into_iter().fold(1.0, f32::min))
    };
    game.moves().iter().enumerate().map(needless).sum()
});
const WHOLE: usize = usize::MAX;
const LATE: &str = "8192 2 0 0/4 0 0 0/0 0 0 0/0 0 0 0";
/// The tiles lack 2048 of 32768.
const LAST_2048: &str = "16384 8192 2 0/4096 2048 4 0/0 0 0 2/0 0 0 0";

#[rustfmt::skip]
const TASKS: [Task; 14] = [
    Task { name: "2x4", start: |seed| whole_game("2x4", 10, seed), games: 500, length: WHOLE, figure: SCORE },
    Task { name: "2x4-fours", start: |seed| whole_game("2x4", 20, seed), games: 500, length: WHOLE, figure: SCORE },
    Task { name: "2x4-rescue", start: |seed| nearly_lost(seeded(size("2x4"), seed)), games: 8000, length: WHOLE, figure: SCORE },
    Task { name: "3x3", start: |seed| whole_game("3", 10, seed), games: 500, length: WHOLE, figure: SCORE },
    Task { name: "3x3-fours", start: |seed| whole_game("3", 20, seed), games: 500, length: WHOLE, figure: SCORE },
    Task { name: "3x3-rescue", start: |seed| nearly_lost(seeded(3, seed)), games: 8000, length: WHOLE, figure: SCORE },
    Task { name: "3x4", start: |seed| whole_game("3x4", 10, seed), games: 1000, length: WHOLE, figure: SCORE },
    Task { name: "3x4-rescue", start: |seed| nearly_lost(seeded(size("3x4"), seed)), games: 8000, length: 3, figure: NEEDLESS_RISK },
    Task { name: "4x5", start: |seed| whole_game("4x5", 10, seed), games: 150, length: WHOLE, figure: SCORE },
    Task { name: "opening", start: |seed| seeded(4, seed), games: 100, length: 300, figure: UNCORNERED },
    Task { name: "middle", start: |seed| seeded(4, seed), games: 200, length: 3700, figure: LOST },
    Task { name: "rescue", start: |seed| nearly_lost(seeded(4, seed)), games: 8000, length: 3, figure: NEEDLESS_RISK },
    Task { name: "late-rescue", start: |seed| nearly_lost(from(board(LATE), seed)), games: 8000, length: 3, figure: NEEDLESS_RISK },
    Task { name: "endgame", start: |seed| from(board(LAST_2048), seed), games: 1000, length: 1000, figure: LOST },
];

fn main() {
    let asked = Vec::from_iter(std::env::args());
    let is_asked = |name: &str| asked.iter().any(|word| word == name);
    let is_all = !TASKS.iter().any(|task| is_asked(task.name));
    for task in TASKS.iter().filter(|task| is_all || is_asked(task.name)) {
        let setups = for_seeds(task.games, |_, seed| (task.start)(seed));
        println!("{}: {}", task.name, play(task, &setups, Tables::shared()));
        let highest = plain::highest(&Game::new(setups[0]).board()).ilog2() as u8;
        let files = TableFile::played_with(setups[0].rules.size, highest);
        for &file in files.iter().filter(|_| is_asked("files")) {
            let result = play(task, &setups, tables_without(file));
            println!("  without {}: {result}", file.name());
        }
    }
}

fn play(task: &Task, setups: &[Setup], tables: &'static Tables) -> String {
    let (name, figure) = task.figure;
    let games = for_seeds(task.games, |engine, seed| {
        engine.tables = tables;
        let (setup, started) = (
            setups[(seed - measure::FIRST_SEED) as usize],
            Instant::now(),
        );
        let game = engine.play_game(setup, Level::Quick, task.length);
        (started.elapsed(), game.moves().len() as u32, figure(&game))
    });
    let time: Duration = games.iter().map(|game| game.0).sum();
    let moves: u32 = games.iter().map(|game| game.1).sum();
    let figures = Vec::from_iter(games.iter().map(|game| game.2));
    format!(
        "{name} {}, at {:.1?} a move",
        measure::mean(&figures),
        time / moves
    )
}

fn tables_without(missing: TableFile) -> &'static Tables {
    let tables = Tables::default();
    for &file in TableFile::FETCHED.iter().filter(|&&file| file != missing) {
        tables.add(file, file.built_in().expect("the desktop has every file"));
    }
    Box::leak(Box::new(tables))
}

fn whole_game(sides: &str, fours: u8, seed: u64) -> Setup {
    let mut setup = seeded(size(sides), seed);
    setup.rules.fours = fours;
    setup
}

/// The board four moves before a novice lost the game.
fn nearly_lost(setup: Setup) -> Setup {
    let game = bots::Bot::Novice.play(setup, WHOLE);
    from(
        game.position_after(game.moves().len() - 4).board,
        setup.seed << 20,
    )
}

fn from(board: Board, seed: u64) -> Setup {
    Setup {
        board: Some(board),
        ..seeded(Size::new(board.rows(), board.columns()).unwrap(), seed)
    }
}
