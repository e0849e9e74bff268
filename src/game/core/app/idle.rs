//! Draws frames only while something changes, so that an idle game uses no power.
//!
//! The game sleeps until an input arrives. A system that needs more frames calls [`Awake::stay`], and
//! one that needs a frame later calls [`Awake::wake_within`]. Running tweens keep the game awake by themselves.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};
use bevy_tweening::TweenAnim;

use super::schedule::FrameSystems;

/// By this frame the window has its size and its pipelines. The ones before can take seconds.
pub const FIRST_WHOLE_FRAME: u32 = 4;
/// A change can take a few frames to pass through layout, glyph atlases and new pipelines.
const LINGER_FRAMES: u8 = 3;
/// The step of the frame that wakes the game, so that its tweens do not leap ahead.
const WAKING_STEP: Duration = Duration::from_millis(12);
const LONGEST_STEP: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    // Requests for frames add up in any order.
    app.allow_ambiguous_resource::<Awake>()
        .init_resource::<Awake>()
        .add_systems(First, set_clock.before(TimeSystems))
        .add_systems(Last, count_down.in_set(FrameSystems::Rest));
}

/// The requests for frames.
#[derive(Resource, Default)]
pub struct Awake {
    frames_left: u8,
    alarm: Option<Duration>,
}

impl Awake {
    /// Asks for the next few frames.
    pub fn stay(&mut self) {
        self.frames_left = LINGER_FRAMES + 1;
    }

    /// Asks for a frame within this time. The request lasts for one frame.
    pub fn wake_within(&mut self, time: Duration) {
        self.alarm = Some(self.alarm.map_or(time, |alarm| alarm.min(time)));
    }

    pub fn is_asleep(&self) -> bool {
        self.frames_left == 0
    }

    /// The longest that the game may sleep after this frame, if there is a limit.
    pub fn take_alarm(&mut self) -> Option<Duration> {
        self.alarm.take()
    }
}

/// Gives each frame the present time. Bevy's own clock comes from the renderer, so the length of a sleep
/// would reach the tweens a frame or two after the key that ended it.
fn set_clock(
    awake: Res<Awake>,
    mut strategy: ResMut<TimeUpdateStrategy>,
    mut time: ResMut<Time<Virtual>>,
) {
    if !matches!(*strategy, TimeUpdateStrategy::ManualDuration(_)) {
        *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
    }
    time.set_max_delta(match awake.is_asleep() {
        true => WAKING_STEP,
        false => LONGEST_STEP,
    });
}

/// Counts down to sleep, unless a tween runs or a node is new.
fn count_down(
    tweens: Query<(), With<TweenAnim>>,
    new_nodes: Query<(), Added<Node>>,
    mut awake: ResMut<Awake>,
) {
    if !tweens.is_empty() || !new_nodes.is_empty() {
        awake.stay();
    }
    awake.frames_left = awake.frames_left.saturating_sub(1);
}
