//! Puts winit's event loop to sleep for as long as [`Awake`] allows.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::game::core::app::{idle::Awake, schedule::FrameSystems};

/// An alarm that moves by less than this is the same alarm, since each frame works it out afresh.
const ALARM_TOLERANCE: Duration = Duration::from_millis(50);
/// The sleep with no alarm. `Duration::MAX` would overflow in winit's runner, and leave its last timer
/// spinning.
const LONGEST_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);

pub fn plugin(app: &mut App) {
    app.insert_resource(sleep_for(LONGEST_SLEEP))
        .add_systems(Last, (request_frame, set_alarm).after(FrameSystems::Rest));
}

/// A way for other threads to ask for a frame. With no window it does nothing.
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

fn request_frame(awake: Res<Awake>, mut redraws: MessageWriter<RequestRedraw>) {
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
    let (wait, now) = (awake.take_alarm(), time.elapsed());
    let still_serves = (set_for.zip(wait)).is_some_and(|(set_for, wait)| {
        (now..now + wait).contains(&set_for.saturating_sub(ALARM_TOLERANCE))
    });
    if !still_serves {
        *set_for = wait.map(|wait| now + wait);
        *settings = sleep_for(wait.unwrap_or(LONGEST_SLEEP));
    }
}
