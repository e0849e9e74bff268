//! Gamepads through gilrs, whose events do not wake a sleeping window by themselves.

use bevy::{gilrs::GilrsPlugin, prelude::*};

use crate::game::core::waker;

pub fn plugin(app: &mut App) {
    app.add_plugins(GilrsPlugin)
        .add_systems(Startup, wake_on_gamepad);
}

/// Bevy's gilrs is only polled in a frame. A second one can wait, and also sees pads plugged in.
fn wake_on_gamepad(world: &World) {
    let wake = waker(world);
    let watch = move || {
        // If this fails, so has Bevy's, which says why.
        let Ok(mut gilrs) = gilrs::Gilrs::new() else {
            return;
        };
        loop {
            match gilrs.next_event_blocking(None) {
                Some(_) => wake(),
                None => std::thread::sleep(std::time::Duration::from_millis(20)),
            }
        }
    };
    let _ = std::thread::Builder::new()
        .name("gamepads".into())
        .spawn(watch);
}
