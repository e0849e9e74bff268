//! The clock above the board, and the best times that it runs against.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        app::{Awake, FrameSystems, WallClock},
        autosave::KnownBests,
        settings::ActiveSettings,
        turn::{CurrentGame, ReplaceGame, Stopwatch},
    },
    storage::Splits,
};

pub fn plugin(app: &mut App) {
    let (current, bests) = (
        app.world().resource::<CurrentGame>(),
        app.world().resource::<KnownBests>(),
    );
    let split_clock = SplitClock {
        time: None,
        to_beat: bests.splits(current.game().setup().rules),
    };
    app.insert_resource(split_clock)
        .add_observer(note_times_to_beat)
        .add_systems(Update, tick.in_set(FrameSystems::Measure));
}

#[derive(Resource)]
pub struct SplitClock {
    /// In milliseconds, while the clock is on show.
    pub time: Option<u32>,
    /// As they were before this game, which lowers them as it goes.
    pub to_beat: Splits,
}

fn note_times_to_beat(
    event: On<ReplaceGame>,
    bests: Res<KnownBests>,
    mut split_clock: ResMut<SplitClock>,
) {
    split_clock.to_beat = bests.splits(event.0.game().setup().rules);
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
