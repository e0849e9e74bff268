//! The clock above the board.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::{
    app::{Awake, FrameSystems, WallClock},
    settings::ActiveSettings,
    turn::{CurrentGame, Stopwatch},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SplitClock>()
        .add_systems(Update, tick.in_set(FrameSystems::Measure));
}

#[derive(Resource, Default)]
pub struct SplitClock {
    /// The playing time in milliseconds, while the clock is on show.
    pub time: Option<u32>,
}

/// Only a clock that is shown and running asks for frames, one a second.
fn tick(
    (settings, current): (Res<ActiveSettings>, Res<CurrentGame>),
    (stopwatch, clock): (Res<Stopwatch>, Res<WallClock>),
    mut split_clock: ResMut<SplitClock>,
    mut awake: ResMut<Awake>,
) {
    let timing = current.saved().timing.filter(|_| settings.shows_clock);
    split_clock.time =
        timing.map(|timing| timing.played.saturating_add(stopwatch.read(clock.now())));
    if let Some(time) = split_clock
        .time
        .filter(|_| stopwatch.is_running(clock.now()))
    {
        awake.wake_within(Duration::from_millis((1000 - time % 1000).into()));
    }
}
