//! The threads that keep the disk and the coach from holding up a frame.

use std::sync::{Arc, mpsc};

use bevy::prelude::*;

use crate::{
    coach::worker::thread::CoachThread,
    game::{
        core::waker,
        features::{saving::Autosave, study::CoachLink},
    },
};

pub fn plugin(app: &mut App) {
    let wake = waker(app.world());
    app.insert_resource(CoachLink::new(CoachThread::start(wake.clone())));
    start_saving(&mut app.world_mut().resource_mut::<Autosave>(), wake);
}

fn start_saving(autosave: &mut Autosave, wake: impl Fn() + Send + 'static) {
    let (library, (requests, inbox)) = (Arc::clone(&autosave.library), mpsc::channel());
    let write = move || {
        while inbox.recv().is_ok() {
            // One save serves every request that came while the last was under way.
            inbox.try_iter().count();
            if library.save() {
                wake();
            }
        }
    };
    // If it cannot start, its inbox is dropped, and each frame saves for itself.
    let _ = std::thread::Builder::new().name("save".into()).spawn(write);
    autosave.background_writer = Some(Box::new(move || requests.send(()).is_ok()));
}
