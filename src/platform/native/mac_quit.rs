//! On a Mac, Quit in the menu or the Dock, Cmd+Q and logging out all end the program at once, unless its
//! delegate objects. winit's has no say, so this gives it one: save first, and ask if a game is unsaved.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated};
use objc2::{
    class, ffi, msg_send,
    runtime::{AnyObject, Sel},
    sel,
};

use crate::game::{
    core::{FrameSystems, Intent, waker},
    features::saving::{Autosave, Quit},
};

/// Saves, and returns whether nothing would be lost by quitting. If something would, it wakes the game.
static SAVE: OnceLock<Box<dyn Fn() -> bool + Send + Sync>> = OnceLock::new();
static WAS_REFUSED: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    let (library, wake) = (
        app.world().resource::<Autosave>().library.clone(),
        waker(app.world()),
    );
    let save = move || {
        let is_safe = library.save_before_exit().unsaved_games == 0;
        WAS_REFUSED.store(!is_safe, Relaxed);
        wake();
        is_safe
    };
    SAVE.get_or_init(|| Box::new(save));
    app.add_systems(
        PreUpdate,
        (
            teach_delegate.run_if(on_message::<WindowCreated>),
            ask_player,
        )
            .in_set(FrameSystems::Tick),
    );
}

fn ask_player(mut commands: Commands) {
    if WAS_REFUSED.swap(false, Relaxed) {
        commands.queue(Intent::from(Quit));
    }
}

/// `applicationShouldTerminate:`, whose answer is 1 to quit and 0 to stay.
extern "C" fn should_terminate(_: *mut AnyObject, _: Sel, application: *mut AnyObject) -> usize {
    let is_safe = SAVE.get().is_none_or(|save| save());
    if !is_safe {
        // SAFETY: AppKit calls this on the main thread, with itself, and every window can be brought back.
        unsafe {
            let windows: *mut AnyObject = msg_send![application, windows];
            let sender = std::ptr::null::<AnyObject>();
            let () = msg_send![windows, makeObjectsPerformSelector: sel!(deminiaturize:), withObject: sender];
            let () = msg_send![application, unhide: sender];
        }
    }
    is_safe.into()
}

fn teach_delegate(_main_thread: NonSendMarker) {
    type Method = extern "C" fn(*mut AnyObject, Sel, *mut AnyObject) -> usize;
    // SAFETY: this is the main thread, and the types are those of the method: an unsigned integer
    // from the receiver, the selector and an object.
    unsafe {
        let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
        let delegate: *mut AnyObject = msg_send![application, delegate];
        ffi::class_addMethod(
            ffi::object_getClass(delegate.cast()).cast_mut(),
            sel!(applicationShouldTerminate:).as_ptr(),
            Some(std::mem::transmute::<Method, unsafe extern "C" fn()>(
                should_terminate,
            )),
            c"Q@:@".as_ptr(),
        );
    }
}
