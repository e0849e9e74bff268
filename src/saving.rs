//! Saves every change to the game and the settings, off the main thread where there is another.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use crate::{
    app::{Act, ActSystems, FrameSystems},
    notice::Notice,
    storage::{Bests, Change, Library, Settings},
    turn::Session,
    view::idle::Waker,
    words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveError>()
        .add_systems(Startup, start_writer)
        .add_systems(Act, queue_change.in_set(ActSystems::React))
        .add_systems(
            Update,
            (queue_settings, write_changes, report)
                .chain()
                .in_set(FrameSystems::Save),
        );
}

/// The library, shared with the thread that writes to it.
#[derive(Resource)]
pub struct Saver {
    shared: Arc<Shared>,
    #[cfg(not(target_arch = "wasm32"))]
    writer: Option<(std::sync::mpsc::Sender<()>, std::thread::JoinHandle<()>)>,
    is_due: bool,
}

/// Why the game is not being saved.
#[derive(Resource, Default, PartialEq)]
pub struct SaveError(pub Option<String>);

/// Best scores as far as this window knows them.
#[derive(Resource, Deref, DerefMut)]
pub struct KnownBests(pub Bests);

/// The library is held for as long as the disk takes, so a frame only touches the others.
struct Shared {
    library: Mutex<Library>,
    changes: Mutex<Vec<Change>>,
    settings: Mutex<Option<Settings>>,
    news: Mutex<News>,
}

#[derive(Default)]
struct News {
    save_error: Option<String>,
    problems: Vec<String>,
    bests: Bests,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Shared {
    /// Also returns whether there is something to tell the player.
    fn with_library<T>(&self, task: impl FnOnce(&mut Library) -> T) -> (T, bool) {
        let mut library = locked(&self.library);
        let changes = std::mem::take(&mut *locked(&self.changes));
        changes.into_iter().for_each(|change| library.apply(change));
        if let Some(settings) = locked(&self.settings).take() {
            library.set_settings(settings);
        }
        let result = task(&mut library);
        let mut news = locked(&self.news);
        let is_news = news.save_error != library.save_error || !library.problems.is_empty();
        news.save_error.clone_from(&library.save_error);
        news.problems.append(&mut library.problems);
        news.bests.clone_from(&library.bests);
        (result, is_news)
    }
}

impl Saver {
    pub fn new(library: Library) -> Self {
        let shared = Shared {
            library: Mutex::new(library),
            changes: default(),
            settings: default(),
            news: default(),
        };
        Self {
            shared: Arc::new(shared),
            #[cfg(not(target_arch = "wasm32"))]
            writer: None,
            is_due: true,
        }
    }

    /// Waits for a save in progress, so this is for menus and not for moves.
    pub fn with_library<T>(&self, task: impl FnOnce(&mut Library) -> T) -> T {
        self.shared.with_library(task).0
    }

    /// Asks for a save at the end of this frame's actions.
    pub fn save_soon(&mut self) {
        self.is_due = true;
    }
}

/// A normal close loses nothing.
#[cfg(not(target_arch = "wasm32"))]
impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((requests, thread)) = self.writer.take() {
            drop(requests);
            let _ = thread.join();
        }
        self.shared.with_library(Library::save);
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn start_writer(mut saver: ResMut<Saver>, waker: Waker) {
    let (shared, wake) = (saver.shared.clone(), waker.handle());
    let (requests, inbox) = std::sync::mpsc::channel();
    let write = move || {
        while inbox.recv().is_ok() {
            // One save serves every request that came while the last was under way.
            inbox.try_iter().count();
            if let ((), true) = shared.with_library(Library::save) {
                wake();
            }
        }
    };
    let thread = std::thread::Builder::new().name("save".into()).spawn(write);
    saver.writer = thread.ok().map(|thread| (requests, thread));
}

#[cfg(target_arch = "wasm32")]
fn start_writer(_: Waker) {}

/// For each action, so that a game left in the middle of a frame keeps its last moves.
fn queue_change(
    mut session: ResMut<Session>,
    mut saver: ResMut<Saver>,
    mut bests: ResMut<KnownBests>,
) {
    if let Some(change) = session.bypass_change_detection().take_change() {
        bests.note(&change.summary);
        locked(&saver.shared.changes).push(change);
        saver.save_soon();
    }
}

fn queue_settings(settings: Res<Settings>, mut saver: ResMut<Saver>) {
    if settings.is_changed() && !settings.is_added() {
        *locked(&saver.shared.settings) = Some(settings.clone());
        saver.save_soon();
    }
}

fn write_changes(mut saver: ResMut<Saver>) {
    if !std::mem::take(&mut saver.is_due) {
        return;
    }
    #[cfg(not(target_arch = "wasm32"))]
    if (saver.writer.as_ref()).is_some_and(|(requests, _)| requests.send(()).is_ok()) {
        return;
    }
    saver.shared.with_library(Library::save);
}

fn report(
    saver: Res<Saver>,
    mut save_error: ResMut<SaveError>,
    mut bests: ResMut<KnownBests>,
    mut notice: ResMut<Notice>,
) {
    let mut news = locked(&saver.shared.news);
    bests.merge(&news.bests);
    let mut problems = std::mem::take(&mut news.problems);
    if save_error.set_if_neq(SaveError(news.save_error.clone())) {
        problems.extend(save_error.0.as_ref().map(words::not_saved_because));
    }
    if !problems.is_empty() {
        problems.sort();
        problems.dedup();
        notice.problem(problems.join(". "));
    }
}
