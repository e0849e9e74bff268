//! What a frame costs, and whether anything grows. Headless, so no GPU time is counted.

mod measure;

use std::time::{Duration, Instant};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowResized},
};
use measure::*;
use twenty48::{
    game::core::{Awake, CurrentGame, FrameSystems},
    internals::*,
    rules::Direction,
};

fn main() {
    for size in [4, 8] {
        time_moves(size);
    }
    watch_growth();
    for length in [100, 100_000] {
        time_long_game(length);
    }
}

/// Time spent from `FrameSystems::Devices` to `Tick`, and from `Measure` to `Place`.
#[derive(Resource)]
struct Stopwatch {
    started: Instant,
    total: Duration,
}

fn with_stopwatch(mut player: Player) -> Player {
    let start = |mut watch: ResMut<Stopwatch>| watch.started = Instant::now();
    let stop = |mut watch: ResMut<Stopwatch>| watch.total = watch.total + watch.started.elapsed();
    let (started, total) = (Instant::now(), Duration::ZERO);
    (player.app.insert_resource(Stopwatch { started, total }))
        .add_systems(
            PreUpdate,
            start
                .after(bevy::input::InputSystems)
                .before(FrameSystems::Devices),
        )
        .add_systems(PreUpdate, stop.after(FrameSystems::Tick))
        .add_systems(
            Update,
            start.after(SaveSystems).before(FrameSystems::Measure),
        )
        .add_systems(Update, stop.after(FrameSystems::Place));
    player.settle();
    player
}

/// Our own systems' time in one frame, and the whole frame's.
fn timed_frame(player: &mut Player) -> (Duration, Duration) {
    player.app.world_mut().resource_mut::<Stopwatch>().total = Duration::ZERO;
    let started = Instant::now();
    player.frame(16);
    (
        player.app.world().resource::<Stopwatch>().total,
        started.elapsed(),
    )
}

fn time_moves(size: u8) {
    let (mut player, mut random) = (
        with_stopwatch(Player::new(
            open_library(MemoryStore::default()),
            Some(seeded(size, 1)),
        )),
        random(1),
    );
    let mut times = Vec::new();
    while times.len() < 2000 {
        let played = player.game().moves().len();
        player.queue_key(arrow(any_direction(&mut random)), "");
        let time = timed_frame(&mut player);
        times.extend((player.game().moves().len() > played).then_some(time));
        player.frame(100);
        if player.game().board().is_over() {
            player.new_game();
        }
    }
    let (ours, whole) = times.into_iter().unzip();
    println!("{size}×{size} move, our systems: {}", spread(ours));
    println!("{size}×{size} move, whole frame: {}", spread(whole));
}

/// Times moves in a long game, on the real disk and with the saving thread at work.
fn time_long_game(length: usize) {
    let folder = tempfile::tempdir().unwrap();
    let game = long_game(length + 1);
    save(&mut library(folder.path()), &game);
    let mut player = with_stopwatch(Player::new(library(folder.path()), None));
    let (mut moves, mut undos) = (Vec::new(), Vec::new());
    for _ in 0..500 {
        player.queue_key(KeyCode::Backspace, "");
        undos.push(timed_frame(&mut player).1);
        player.settle();
        player.queue_key(arrow(game.moves()[length]), "");
        moves.push(timed_frame(&mut player).1);
        player.settle();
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
    let (mut player, mut random) = (
        Player::new(open_library(MemoryStore::default()), Some(seeded(4, 1))),
        random(2),
    );
    let mut moves = 0;
    for round in 1..=200 {
        while moves < round * 100 {
            let played = player.game().moves().len();
            player.queue_key(arrow(any_direction(&mut random)), "");
            player.frame(16);
            moves += player.game().moves().len() - played;
            if player.game().board().is_over() {
                player.new_game();
            }
        }
        let step = (round % 50) as f32;
        player.resize(320.0 + step * 31.0, 480.0 + step * 373.0 % 900.0);
        player.settle();
        if round % 50 == 0 {
            player.new_game();
            player.settle();
            let (entities, memory) = (
                player.app.world().entities().count_spawned(),
                resident_megabytes(),
            );
            println!("{moves} moves, {round} resizes: {entities} entities, {memory:.1} MB");
        }
    }
}

struct Player {
    app: App,
    window: Entity,
}

fn arrow(direction: Direction) -> KeyCode {
    match direction {
        Direction::Left => KeyCode::ArrowLeft,
        Direction::Right => KeyCode::ArrowRight,
        Direction::Up => KeyCode::ArrowUp,
        Direction::Down => KeyCode::ArrowDown,
    }
}

impl Player {
    fn new(library: Library, setup: Option<Setup>) -> Self {
        let mut app = headless_game(library, setup);
        let mut windows = app.world_mut().query_filtered::<Entity, With<Window>>();
        let window = windows.single(app.world()).unwrap();
        Self { app, window }
    }

    fn game(&self) -> &Game {
        self.app.world().resource::<CurrentGame>().game()
    }

    fn frame(&mut self, millis: u64) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                millis,
            )))
            .update();
    }

    fn settle(&mut self) {
        self.frame(40);
        while !self.app.world().resource::<Awake>().is_asleep() {
            self.frame(40);
        }
    }

    fn queue_key(&mut self, key_code: KeyCode, typed: &str) {
        let (logical_key, state) = (Key::Character(typed.into()), ButtonState::Pressed);
        let press = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        };
        self.app.world_mut().write_message(WindowEvent::from(press));
    }

    fn new_game(&mut self) {
        self.queue_key(KeyCode::KeyN, "n");
        self.frame(16);
    }

    fn resize(&mut self, width: f32, height: f32) {
        let (world, window) = (self.app.world_mut(), self.window);
        world
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set(width, height);
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
    }
}
