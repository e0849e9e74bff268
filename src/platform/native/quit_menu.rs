//! On a Mac, winit's Quit and its Cmd+Q end the program at once. This makes them close the window
//! instead, which asks first if a game is unsaved.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated};
use objc2::sel;
use objc2_app_kit::NSApplication;
use objc2_foundation::MainThreadMarker;

use crate::game::app::FrameSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        close_on_quit
            .run_if(on_message::<WindowCreated>)
            .in_set(FrameSystems::Save),
    );
}

fn close_on_quit(_main_thread: NonSendMarker) {
    let Some(main_thread) = MainThreadMarker::new() else {
        return;
    };
    // SAFETY: this is the main thread, and every window answers to `performClose:`.
    unsafe {
        let bar = NSApplication::sharedApplication(main_thread).mainMenu();
        let menu = bar.and_then(|bar| bar.itemAtIndex(0)?.submenu());
        for item in menu.iter().flat_map(|menu| menu.itemArray()) {
            if item.action() == Some(sel!(terminate:)) {
                item.setAction(Some(sel!(performClose:)));
            }
        }
    }
}
