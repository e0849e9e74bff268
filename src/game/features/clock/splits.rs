//! Shows the playing time beside the scores, with the latest split time set against the player's best.

use std::cmp::Ordering;

use super::stopwatch::Stopwatch;
use crate::{
    game::{
        features::{
            saving::{CurrentSave, KnownBests},
            settings::ActiveSettings,
        },
        prelude::*,
    },
    storage::Settings,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, wake_each_second.in_set(FrameSystems::Measure));
    TITLE_CORNER.fill(app, 10, clock);
}

/// The playing time in milliseconds, if the clock is on show.
fn shown_time(save: &CurrentSave, settings: &Settings, since_last_move: u32) -> Option<u32> {
    (save.timing.filter(|_| settings.shows_clock))
        .map(|timing| timing.played.saturating_add(since_last_move))
}

/// Asks for a frame at each whole second, while the clock is shown and running.
fn wake_each_second(
    (settings, save): (Res<ActiveSettings>, Res<CurrentSave>),
    (stopwatch, clock): (Res<Stopwatch>, Res<WallClock>),
    mut awake: ResMut<Awake>,
) {
    if stopwatch.is_running(clock.now())
        && let Some(time) = shown_time(&save, &settings, stopwatch.read(clock.now()))
    {
        awake.wake_within(Duration::from_millis((1000 - time % 1000).into()));
    }
}

fn clock(world: &World) -> Option<Block> {
    let (save, now) = (
        world.resource::<CurrentSave>(),
        world.resource::<WallClock>().now(),
    );
    let time = shown_time(
        save,
        world.resource::<ActiveSettings>(),
        world.resource::<Stopwatch>().read(now),
    )?;
    let splits = save.timing?.splits;
    let latest = (splits.iter())
        .filter(|&(tile, _)| tile <= tile_value(save.board.highest()))
        .last();
    let lines = latest.map(|(tile, time)| {
        let split = words::Split {
            tile: Phrase::verbatim(tile),
            time: games::duration(time),
        };
        let best = world
            .resource::<KnownBests>()
            .time_to_beat(save.setup.rules, tile, time)
            .unwrap_or(time);
        let gap = games::duration(time.abs_diff(best));
        match time.cmp(&best) {
            Ordering::Less => vec![split.into(), words::split_ahead(gap)],
            Ordering::Greater => vec![split.into(), words::split_behind(gap)],
            Ordering::Equal => vec![split.into()],
        }
    });
    Some(Block::Clock(
        games::duration(time),
        lines.unwrap_or_default(),
    ))
}
