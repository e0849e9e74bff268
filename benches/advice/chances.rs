//! The chances that the coach shows, against real games of the player whom it names.

use rand::{RngExt, seq::IndexedRandom};
use twenty48::{
    internals::*,
    rules::{Board, Direction},
};

use crate::{
    bots::Bot,
    measure::for_seeds,
    plain::{count_of, legal_moves, slid},
};

/// A size, a target, the percent of 4s, the number of boards, and the games from each.
const STAGES: [(&str, u64, u8, u64, u64); 17] = [
    ("2x4", 256, 10, 100, 400),
    ("2x4", 512, 10, 100, 400),
    ("3", 256, 10, 100, 200),
    ("3", 512, 10, 100, 200),
    ("3x4", 1024, 10, 300, 400),
    ("3x4", 2048, 10, 300, 400),
    ("4x3", 4096, 10, 100, 200),
    ("3x4", 1024, 20, 100, 400),
    ("4", 2048, 10, 400, 300),
    ("4", 4096, 10, 200, 200),
    ("4", 8192, 10, 200, 200),
    ("4", 2048, 20, 100, 300),
    ("4", 8192, 20, 50, 200),
    ("4", 256, 10, 100, 100),
    ("4", 16384, 10, 100, 80),
    ("4", 32768, 10, 100, 200),
    ("4", 65536, 10, 30, 60),
];
const FAR_OFF: f64 = 0.15;

/// One move of one board.
struct Check {
    player: Player,
    /// The chance shown, less the share of games that made the target.
    error: f64,
    /// The variance of that share, from the number of games alone.
    variance: f64,
    is_far_off: bool,
}

/// Tiles among the arguments, as in `chances 2048`, choose the stages with those targets.
pub fn measure() {
    let asked = Vec::from_iter(std::env::args().filter_map(|word| word.parse::<u64>().ok()));
    let stages = (STAGES.into_iter()).filter(|stage| asked.is_empty() || asked.contains(&stage.1));
    for (sides, target, fours, boards, games) in stages {
        let mut rules = seeded(size(sides), 0).rules;
        rules.fours = fours;
        let checks = for_seeds(boards, |engine, seed| {
            check(
                engine,
                Setup {
                    rules,
                    ..seeded(rules.size, seed)
                },
                target,
                games,
            )
        });
        let mean =
            |figure: fn(&Check) -> f64| checks.iter().map(figure).sum::<f64>() / boards as f64;
        println!(
            "{sides}, {target}, {fours}% fours, {}: mean error {:.1} points, where a true number would show {:.1}; {} of {boards} boards are off by over 15",
            checks[0].player.name(),
            100.0 * mean(|check| check.error.abs()),
            100.0 * mean(|check| (check.variance * std::f64::consts::FRAC_2_PI).sqrt()),
            checks.iter().filter(|check| check.is_far_off).count(),
        );
    }
}

/// The move is any legal one, so that blunders are checked as often as good moves.
fn check(engine: &mut Engine, setup: Setup, target: u64, games: u64) -> Check {
    let board = board_on_way_to(engine, setup, target);
    let way = *legal_moves(&board).choose(&mut random(setup.seed)).unwrap();
    let chance = rank(engine, question(board, setup, target))
        .of(way)
        .unwrap()
        .chance
        .unwrap();
    let mut share_made = |first: u64, count: u64| {
        let setups = (first..first + count).map(|game| Setup {
            seed: setup.seed << 20 | game,
            board: Some(board),
            ..setup
        });
        setups
            .filter(|&setup| makes_target(engine, setup, way, chance.goal))
            .count() as f64
            / count as f64
    };
    let (shown, made) = (f64::from(chance.share), share_made(0, games));
    // Few games can stray that far by chance, so new ones decide whether a board is far off.
    let is_far_off =
        (shown - made).abs() > FAR_OFF * 0.7 && (shown - share_made(games, 200)).abs() > FAR_OFF;
    if is_far_off {
        println!("  {board}, {way:?}: {shown:.2} shown, and {made:.2} made");
    }
    Check {
        player: chance.goal.player,
        error: shown - made,
        variance: made * (1.0 - made) / (games - 1) as f64,
        is_far_off,
    }
}

/// A target below the size's goal is a drill's.
fn question(board: Board, setup: Setup, target: u64) -> Question {
    let target = (target < setup.rules.size.goal()).then_some(target.ilog2() as u8);
    Question {
        board,
        fours: setup.rules.fours,
        target,
    }
}

/// A board from a game of one of the benchmark's bots. They cannot get far alone, so for a later target
/// they take over from the engine at its `fast` level, or from a drill, for up to 128 moves.
fn board_on_way_to(engine: &mut Engine, setup: Setup, target: u64) -> Board {
    let (mut random, size) = (random(setup.seed ^ target), setup.rules.size);
    loop {
        let setup = Setup {
            seed: random.random(),
            ..setup
        };
        let bot = *[
            Bot::Random,
            Bot::FixedOrder,
            Bot::Novice,
            Bot::Novice,
            Bot::Club,
            Bot::Club,
            Bot::Club,
        ]
        .choose(&mut random)
        .unwrap();
        let drills = Vec::from_iter(Drill::ladder().filter(|drill| 1 << drill.target() == target));
        let game = match drills.choose(&mut random) {
            _ if target == size.goal() => bot.play(setup, usize::MAX),
            Some(drill)
                if size == Size::FOUR_BY_FOUR
                    && (target < size.goal() || random.random_ratio(1, 4)) =>
            {
                bot.play(
                    Setup {
                        board: Some(drill.board()),
                        ..setup
                    },
                    100,
                )
            }
            _ => {
                let start = board_of(size, |x, y| {
                    if x + y == 0 {
                        target.ilog2() - 1
                    } else {
                        u32::from(x * y == 1)
                    }
                });
                let length = random.random_range(0..target * 10 / 44) as usize;
                let lead = engine.play_game(
                    Setup {
                        board: Some(start),
                        ..setup
                    },
                    Level::Fast,
                    length,
                );
                bot.play(
                    Setup {
                        board: Some(lead.board()),
                        ..setup
                    },
                    1 << random.random_range(0..8),
                )
            }
        };
        let boards = (0..game.moves().len()).map(|index| game.position_after(index).board);
        let has_number = |&board: &Board| {
            (question(board, setup, target).goal()).is_some_and(|goal| 1 << goal.target == target)
        };
        let open = boards.filter(has_number);
        if let Some(&board) = Vec::from_iter(open).choose(&mut random) {
            return board;
        }
    }
}

/// Plays a real game from its first move on. Perfect play follows the solution that the engine holds.
fn makes_target(engine: &mut Engine, setup: Setup, first: Direction, goal: Goal) -> bool {
    let (mut game, mut next, fours) = (Game::new(setup), Some(first), setup.rules.fours);
    while let Some(way) = next {
        game.play(way);
        let board = game.board();
        if count_of(&board, 1 << goal.target) > 0 {
            return true;
        }
        next = match goal.player {
            Player::Person(person) => person.choose(engine, &board, fours),
            Player::Engine => engine.best_move(&board, fours, Level::Quick.budget()),
            Player::Perfect => {
                // The solver leaves out the other moves of a board that one move wins.
                let wins = |way: &Direction| count_of(&slid(&board, *way), 1 << goal.target) > 0;
                let chance = |&way: &Direction| {
                    let after = boards::packed::pack(&slid(&board, way), 15).unwrap();
                    engine.solver.chance(after).unwrap()
                };
                let ways = legal_moves(&board).into_iter();
                (ways.clone().find(wins))
                    .or_else(|| ways.max_by(|a, b| chance(a).total_cmp(&chance(b))))
            }
        };
    }
    false
}
