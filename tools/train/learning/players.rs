//! The networks that estimate a player's chance of making a tile, learnt by watching that player.
//!
//! Whole games give the boards of every stage. The coach is asked about other people's boards, so many
//! short runs branch off from those games: each begins with careless play or a rearranged board, and the
//! player then plays on. The network learns from all runs by TD(λ).

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};
use twenty48::internals::{
    assessment::network::{ChanceNetwork, INPUTS, inputs, is_made},
    boards::{Grid, Packed},
    evaluation::perceptron::Perceptron,
    *,
};

use super::perceptron;
use crate::tiles::{swapped, with_new_tile};

/// A target rests on what really followed for about one move for each so many of the tile's value, and
/// then on the network. So it takes as many steps to learn of a far tile as of a near one.
const TILE_VALUE_FOR_A_MOVE: f32 = 128.0;
/// The boards of a run are alike, so this many samples are shuffled.
const BATCH: usize = 200_000;
/// A run branches off at one move in so many, and lasts for this many moves on average.
const BRANCH_SPACING: u32 = 30;
const BRANCH_LENGTH: u32 = 80;

#[derive(Clone, Copy)]
struct Task {
    target: u8,
    fours: u8,
}

/// The afterstates of the player's moves. The first may be another's.
struct Run {
    task: Task,
    afterstates: Vec<u64>,
    /// 1 if the target was made, 0 if the game was lost, and `None` if the run was cut off.
    result: Option<f32>,
}

struct Watcher {
    network: &'static ChanceNetwork,
    engine: Engine,
    grid: Packed,
    random: Random,
}

/// Watches this many moves for each target, and half as many again in its last stretch.
pub fn train(network: &'static ChanceNetwork, moves: u64) -> Vec<u8> {
    let mut watcher = Watcher {
        network,
        engine: Engine::default(),
        grid: Packed::new(network.size),
        random: random(0x7065_7273_6f6e),
    };
    let mut runs = watcher.watch(moves, Watcher::opening);
    watcher.random = random(0x6c61_7374);
    runs.extend(watcher.watch(moves / 2, Watcher::last_stretch));
    perceptron::to_coarse_bytes(&mut learn(&watcher.grid, network.player, runs))
}

fn learn(grid: &Packed, player: Player, mut runs: Vec<Run>) -> Perceptron {
    let total: usize = runs.iter().map(|run| run.afterstates.len()).sum();
    // The engine's moves are dear, so more is learnt from each. Its targets are so far that a long look
    // at what followed would be mostly noise.
    let (passes, first_rate, highest_lambda) = match player {
        Player::Engine => (4, 0.01, 0.975),
        _ => (2, 0.02, 1.0),
    };
    let mut random = random(0x006c_6561_726e);
    // The last inputs, for the sum of the tiles, are on for every board.
    let mut weights = perceptron::untrained(INPUTS, INPUTS - 128, &mut random);
    let (mut samples, mut learnt) = (Vec::new(), 0);
    for _ in 0..passes {
        runs.shuffle(&mut random);
        for run in &runs {
            let lambda =
                (1.0 - TILE_VALUE_FOR_A_MOVE / (1 << run.task.target) as f32).min(highest_lambda);
            let mut onward = run.result;
            for &after in run.afterstates.iter().rev() {
                let outlook =
                    Outlook::of(Tables::shared(), grid, after).expect("the tables are built in");
                let (inputs, count) = inputs(&outlook, run.task.target, run.task.fours);
                let estimate = weights.chance(&inputs[..count]);
                samples.extend(onward.map(|target| (inputs, count, target)));
                onward = Some((1.0 - lambda) * estimate + lambda * onward.unwrap_or(estimate));
            }
            if samples.len() >= BATCH {
                learnt += samples.len();
                let rate =
                    first_rate * (1.0 - learnt as f32 / (total as f32 * passes as f32)).max(0.01);
                let mut order = Vec::from_iter(0..samples.len());
                order.shuffle(&mut random);
                for (inputs, count, target) in order.into_iter().map(|index| &samples[index]) {
                    perceptron::correct(&mut weights, &inputs[..*count], *target, rate);
                }
                samples.clear();
            }
        }
    }
    weights
}

impl Watcher {
    /// Each target gets this many moves. That of the first drills is short and slow to play, and gets a tenth as many.
    fn watch(&mut self, moves: u64, start: fn(&mut Self, Task) -> u64) -> Vec<Run> {
        let (mut runs, targets) = (Vec::new(), self.network.targets);
        for &target in targets {
            let mut watched = 0;
            let started = std::time::Instant::now();
            let is_drills = 1 << target < self.network.size.goal();
            while watched < moves / if is_drills { 10 } else { 1 } {
                // Most people play with the usual odds.
                let odds = self.network.fours;
                let fours = odds[self.random.random_range(0..3) / 2 % odds.len()];
                let before = runs.len();
                let task = Task { target, fours };
                let opening = start(self, task);
                self.watch_game(task, opening, &mut runs);
                watched += runs[before..]
                    .iter()
                    .map(|run| run.afterstates.len() as u64)
                    .sum::<u64>();
            }
            eprintln!(
                "watched the way to {} in {:.0?}",
                1 << target,
                started.elapsed()
            );
        }
        runs
    }

    fn watch_game(&mut self, task: Task, opening: u64, runs: &mut Vec<Run>) {
        let game = self.play(task, opening, self.network.player, usize::MAX);
        let mut boards = game.afterstates.clone();
        runs.push(game);
        if self.network.player != Player::Engine && self.random.random_ratio(1, 2) {
            let other = *[Strength::Casual, Strength::Club, Strength::Expert]
                .choose(&mut self.random)
                .unwrap();
            boards = self
                .play(task, opening, Player::Person(other), usize::MAX)
                .afterstates;
        }
        for after in boards {
            if self.random.random_ratio(1, BRANCH_SPACING)
                && let Some(start) = self.disturbed(task, after)
            {
                let length = self.random.random_range(1..2 * BRANCH_LENGTH);
                runs.push(self.play(task, start, self.network.player, length as usize));
            }
        }
    }

    /// The afterstate that the way to a target begins with.
    fn opening(&mut self, task: Task) -> u64 {
        let drills =
            Drill::ladder().filter(|drill| drill.target() == task.target && task.target < 10);
        match drills.choose(&mut self.random) {
            Some(drill) => boards::packed::pack(&drill.board(), 15).expect("a drill's tiles fit"),
            None if 1 << task.target == self.network.size.goal() => 1,
            None => u64::from(task.target - 1) | 0x1_0120,
        }
    }

    /// An afterstate with most of the tiles that the target is made of, in a block, a snake or rows,
    /// and at times with some astray. Chances change fastest there, and few whole games come so far.
    fn last_stretch(&mut self, task: Task) -> u64 {
        if 1 << task.target < self.network.size.goal() {
            return self.opening(task);
        }
        let paths = [
            [0, 4, 1, 5, 2, 6],
            [0, 1, 2, 4, 5, 6],
            [0, 1, 2, 3, 7, 6],
            [0, 1, 2, 3, 4, 5],
        ];
        let (path, count) = (
            paths[self.random.random_range(0..paths.len())],
            self.random.random_range(3..=6),
        );
        let large = (1..=count)
            .zip(path)
            .map(|(place, cell)| u64::from(task.target - place) << (4 * cell));
        let swaps = self.random.random_range(0..6usize).saturating_sub(2);
        let large = (0..swaps).fold(large.sum(), |board, _| self.swapped(board));
        (0..3).fold(large, |board, _| self.with_tile(task, board))
    }

    /// An afterstate that someone else might have come to. `None` if they made the target or lost.
    fn disturbed(&mut self, task: Task, after: u64) -> Option<u64> {
        let mut after = match self.random.random_range(0..10) {
            0 => self.swapped(after),
            1 | 2 => self.as_snake(after),
            _ => after,
        };
        let person = *[
            None,
            Some(Strength::Casual),
            Some(Strength::Club),
            Some(Strength::Expert),
        ]
        .choose(&mut self.random)?;
        let slips = self.random.random_range(0.0..0.3f64).powi(2);
        let mut boards = vec![after];
        for _ in 0..(1 << self.random.random_range(0..8)) - 1 {
            let board = self.with_tile(task, after);
            let next = match person.filter(|_| !self.random.random_bool(slips)) {
                Some(person) => self.slide(task, Player::Person(person), board),
                None => self.any_slide(board),
            };
            let Some(next) = next.filter(|&next| !is_made(next, task.target)) else {
                after = *boards.choose(&mut self.random)?;
                break;
            };
            boards.push(next);
            after = next;
        }
        let board = self.with_tile(task, after);
        self.any_slide(board)
            .filter(|&after| !is_made(after, task.target))
    }

    fn swapped(&mut self, board: u64) -> u64 {
        swapped(board, self.network.size.cells(), &mut self.random)
    }

    /// The same tiles, from the largest down, along a snake or row by row.
    fn as_snake(&mut self, board: u64) -> u64 {
        let mut tiles =
            Vec::from_iter((0..self.network.size.cells()).map(|cell| board >> (4 * cell) & 15));
        tiles.sort_unstable_by(|a, b| b.cmp(a));
        let winds = self.random.random_ratio(3, 4);
        let place = |step: usize| {
            if winds && step & 4 != 0 {
                step ^ 3
            } else {
                step
            }
        };
        (0..)
            .zip(tiles)
            .map(|(step, tile)| tile << (4 * place(step)))
            .sum()
    }

    fn play(&mut self, task: Task, first: u64, player: Player, length: usize) -> Run {
        let (mut afterstates, mut after) = (vec![first], first);
        let result = loop {
            let board = self.with_tile(task, after);
            match self.slide(task, player, board) {
                None => break Some(0.0),
                Some(next) if is_made(next, task.target) => break Some(1.0),
                Some(next) => after = next,
            }
            afterstates.push(after);
            if afterstates.len() > length {
                break None;
            }
        };
        Run {
            task,
            afterstates,
            result,
        }
    }

    fn with_tile(&mut self, task: Task, after: u64) -> u64 {
        with_new_tile(&self.grid, after, Odds::new(task.fours), &mut self.random)
    }

    fn any_slide(&mut self, board: u64) -> Option<u64> {
        self.grid
            .moves(board)
            .map(|(_, after)| after)
            .choose(&mut self.random)
    }

    fn slide(&mut self, task: Task, player: Player, board: u64) -> Option<u64> {
        player.slide(&mut self.engine, &self.grid, board, task.fours)
    }
}
