//! What a frame costs, and whether anything grows. Headless, so no GPU time is counted.

#![allow(dead_code, reason = "the tests use the rest of their helpers")]

mod measure;
#[path = "../tests/suite/systems/rig.rs"]
mod rig;
#[path = "../tests/suite/support.rs"]
mod support;

use std::time::{Duration, Instant};

use bevy::prelude::*;
use measure::*;
use rig::{Rig, arrow};
use support::*;
use twenty48::internals::*;

fn main() {
    for size in [4, 8] {
        time_moves(size);
    }
    watch_growth();
    for length in [100, 100_000] {
        time_long_game(length);
    }
}

/// Time spent from `FrameSystems::Input` to `Act`, and from `Describe` to `Place`.
#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    total: Duration,
}

fn with_stopwatch(mut rig: Rig) -> Rig {
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Instant::now();
    let stop = |mut watch: ResMut<Stopwatch>| watch.total = watch.total + watch.started.elapsed();
    let (started, total) = (Instant::now(), Duration::ZERO);
    (rig.app.insert_resource(Stopwatch { started, total }))
        .add_systems(
            PreUpdate,
            start
                .after(bevy::input::InputSystems)
                .before(FrameSystems::Input),
        )
        .add_systems(PreUpdate, stop.after(FrameSystems::Act))
        .add_systems(Update, start.before(FrameSystems::Describe))
        .add_systems(Update, stop.after(FrameSystems::Place));
    rig.settle();
    rig
}

/// Our own systems' time in one frame, and the whole frame's.
fn timed_frame(rig: &mut Rig) -> (Duration, Duration) {
    rig.app.world_mut().resource_mut::<Stopwatch>().total = Duration::ZERO;
    let started = Instant::now();
    rig.frame(16);
    (rig.get::<Stopwatch>().total, started.elapsed())
}

fn time_moves(size: u8) {
    let (mut rig, mut random) = (with_stopwatch(Rig::new(seeded(size, 1))), random(1));
    let mut times = Vec::new();
    while times.len() < 2000 {
        let played = rig.game().moves().len();
        rig.queue_key(arrow(any_direction(&mut random)), "");
        let time = timed_frame(&mut rig);
        times.extend((rig.game().moves().len() > played).then_some(time));
        rig.frame(100);
        if rig.game().board().is_over() {
            rig.letter("n");
        }
    }
    let (ours, whole) = times.into_iter().unzip();
    println!("{size}×{size} move, our systems: {}", spread(ours));
    println!("{size}×{size} move, whole frame: {}", spread(whole));
}

/// On the real disk, with the saving thread at work.
fn time_long_game(length: usize) {
    let folder = tempfile::tempdir().unwrap();
    let store = || FileStore::new(Some(folder.path().into()));
    let (mut library, game) = (Library::new(Box::new(store())), long_game(length + 1));
    save(&mut library, &game, None);
    let mut rig = with_stopwatch(Rig::on(store(), None));
    let (mut moves, mut undos) = (Vec::new(), Vec::new());
    for _ in 0..500 {
        rig.queue_key(KeyCode::Backspace, "");
        undos.push(timed_frame(&mut rig).1);
        rig.settle();
        rig.queue_key(arrow(game.moves()[length]), "");
        moves.push(timed_frame(&mut rig).1);
        rig.settle();
    }
    println!(
        "move {length}, frame with a move and its save: {}",
        spread(moves)
    );
    println!(
        "move {length}, frame with an undo and its save: {}",
        spread(undos)
    );
}

fn watch_growth() {
    let (mut rig, mut random) = (Rig::new(seeded(4, 1)), random(2));
    let mut moves = 0;
    for round in 1..=200 {
        while moves < round * 100 {
            let played = rig.game().moves().len();
            rig.play(any_direction(&mut random));
            moves += rig.game().moves().len() - played;
            if rig.game().board().is_over() {
                rig.letter("n");
            }
        }
        let step = (round % 50) as f32;
        rig.resize(320.0 + step * 31.0, 480.0 + step * 373.0 % 900.0);
        rig.settle();
        if round % 50 == 0 {
            rig.letter("n");
            rig.settle();
            let (entities, memory) = (rig.entity_count(), resident_megabytes());
            println!("{moves} moves, {round} resizes: {entities} entities, {memory:.1} MB");
        }
    }
}
