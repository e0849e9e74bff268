//! Draws frames only while something changes, so that an idle game uses no power.
//!
//! The window sleeps until an input arrives. A system that needs more frames calls [`Awake::stay`], and
//! one that needs a frame later calls [`Awake::wake_within`]. Running tweens keep the game awake by themselves.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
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
/// An alarm that moves by less than this is the same alarm, since each frame works it out afresh.
const ALARM_TOLERANCE: Duration = Duration::from_millis(50);
/// The sleep with no alarm. `Duration::MAX` would overflow in winit's runner, and leave its last timer
/// spinning.
const LONGEST_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);

pub fn plugin(app: &mut App) {
    // Requests for frames add up in any order.
    app.allow_ambiguous_resource::<Awake>()
        .init_resource::<Awake>()
        .insert_resource(sleep_for(LONGEST_SLEEP))
        .add_systems(First, set_clock.before(TimeSystems))
        .add_systems(
            Last,
            (request_frames, set_alarm)
                .chain()
                .in_set(FrameSystems::Rest),
        );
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
}

/// A way for other threads, and the web page, to ask for a frame. With no window it does nothing.
pub fn waker(world: &World) -> impl Fn() + Clone + use<> {
    let proxy = (world.get_resource::<EventLoopProxyWrapper>()).map(|proxy| (**proxy).clone());
    move || {
        if let Some(proxy) = &proxy {
            // An error means that the window has closed.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    }
}

fn sleep_for(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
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

/// Asks for the next frame while a tween runs, a node is new, or a system has asked.
fn request_frames(
    tweens: Query<(), With<TweenAnim>>,
    new_nodes: Query<(), Added<Node>>,
    mut awake: ResMut<Awake>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    if !tweens.is_empty() || !new_nodes.is_empty() {
        awake.stay();
    }
    awake.frames_left = awake.frames_left.saturating_sub(1);
    if !awake.is_asleep() {
        redraws.write(RequestRedraw);
    }
}

/// Sets the length of the next sleep.
///
/// Bevy draws a frame whenever the length of its sleep changes, and that frame would change it again.
/// So the length stays for as long as the alarm that was set with it is still early enough.
fn set_alarm(
    time: Res<Time<Real>>,
    mut set_for: Local<Option<Duration>>,
    mut awake: ResMut<Awake>,
    mut settings: ResMut<WinitSettings>,
) {
    let (wait, now) = (awake.alarm.take(), time.elapsed());
    let still_serves = (set_for.zip(wait)).is_some_and(|(set_for, wait)| {
        (now..now + wait).contains(&set_for.saturating_sub(ALARM_TOLERANCE))
    });
    if !still_serves {
        *set_for = wait.map(|wait| now + wait);
        *settings = sleep_for(wait.unwrap_or(LONGEST_SLEEP));
    }
}
