//! Hands each change to the library, has it written, and tries again while that fails.

use std::sync::Arc;

use super::{
    current::CurrentSave,
    shared::SharedLibrary,
    status::{KnownBests, SaveStatus},
};
use crate::{
    game::{features::settings::ActiveSettings, prelude::*},
    storage::{Library, Notebook},
};

const RETRY_INTERVAL: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    let save = (
        queue_settings,
        retry_after_failure,
        write_changes,
        take_report,
    );
    app.configure_sets(Update, SaveSystems.before(FrameSystems::Measure))
        .add_systems(AfterIntent, queue_game_change.in_set(IntentSystems::Follow))
        .add_systems(Update, save.chain().in_set(SaveSystems));
}

/// The set in `Update` in which changes are handed to storage.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct SaveSystems;

/// The way to the library. Dropping it saves for the last time.
#[derive(Resource, Deref)]
pub struct Autosave {
    #[deref]
    pub library: Arc<SharedLibrary>,
    /// Asks the platform's thread to save, and returns whether it will. With none, a frame saves.
    pub background_writer: Option<Box<dyn Fn() -> bool + Send + Sync>>,
    is_due: bool,
}

impl Autosave {
    pub fn new(library: Library) -> Self {
        Self {
            library: Arc::new(SharedLibrary::new(library)),
            background_writer: None,
            is_due: true,
        }
    }

    pub fn queue_notes(&mut self, notes: Notebook) {
        self.library.inbox().notes.push(notes);
        self.is_due = true;
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.library.save_before_exit();
    }
}

/// Hands the game's change to storage. It runs after each intent, so that a game left in the middle of a
/// frame keeps its last moves.
fn queue_game_change(
    (current, clock): (Res<CurrentGame>, Res<WallClock>),
    mut save: ResMut<CurrentSave>,
    mut autosave: ResMut<Autosave>,
    mut bests: ResMut<KnownBests>,
) {
    if let Some(change) = save
        .bypass_change_detection()
        .take_change(current.game(), clock.now())
    {
        bests.note(&change.summary);
        autosave.inbox().changes.push(change);
        autosave.is_due = true;
    }
}

fn queue_settings(settings: Res<ActiveSettings>, mut autosave: ResMut<Autosave>) {
    if settings.is_changed() && !settings.is_added() {
        autosave.inbox().settings = Some(settings.0.clone());
        autosave.is_due = true;
    }
}

fn retry_after_failure(
    status: Res<SaveStatus>,
    time: Res<Time<Real>>,
    mut last_try: Local<Duration>,
    mut autosave: ResMut<Autosave>,
    mut awake: ResMut<Awake>,
) {
    if status.error.is_none() {
        *last_try = time.elapsed();
        return;
    }
    if time.elapsed() - *last_try >= RETRY_INTERVAL {
        *last_try = time.elapsed();
        autosave.is_due = true;
    }
    awake.wake_within(RETRY_INTERVAL - (time.elapsed() - *last_try));
}

fn write_changes(mut autosave: ResMut<Autosave>) {
    if std::mem::take(&mut autosave.is_due)
        && !autosave.background_writer.as_ref().is_some_and(|ask| ask())
    {
        autosave.save();
    }
}

fn take_report(
    autosave: Res<Autosave>,
    mut status: ResMut<SaveStatus>,
    mut bests: ResMut<KnownBests>,
    mut notice: ResMut<Notice>,
) {
    let mut report = autosave.report();
    bests.merge(&report.bests);
    // One of each kind is all that a notice has room for.
    report
        .problems
        .dedup_by_key(|problem| std::mem::discriminant(problem));
    let mut news: Vec<Phrase> = report.problems.drain(..).map(compose::sentence).collect();
    match (status.error.is_some(), report.status.error.clone()) {
        (false, Some(error)) => news.push(words::not_saved_because(error)),
        (true, None) => notice.news(words::SAVED_AGAIN),
        (true, Some(_)) | (false, None) => {}
    }
    status.set_if_neq(report.status.clone());
    if let Some(problems) = compose::paragraph(news) {
        log::warn!("{problems}");
        notice.warning(problems);
    }
}
