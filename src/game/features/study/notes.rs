//! Keeps what reviews find in the notebook, and reviews lost games unasked, so that habits and puzzles are ready.
//!
//! One game at a time waits for its review, which the coach does whenever it has nothing else to do.

use super::link::{Asker, CoachLink, CoachReply, CoachSystems, reply_to};
use crate::{
    coach::{
        Review,
        worker::{Job, Reply},
    },
    game::{
        features::saving::{Autosave, CurrentSave},
        prelude::*,
    },
    record::GameKind,
    storage::{Library, Notebook, Summary},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notes>()
        .add_observer(read_notebook)
        .add_systems(AfterIntent, note_loss.in_set(IntentSystems::React))
        .add_systems(PreUpdate, take_review.in_set(CoachSystems::Evaluate))
        .add_systems(PreUpdate, review_in_background.in_set(CoachSystems::Idle));
}

/// Marks a screen that shows the notebook, which is then read afresh.
#[derive(Component, Default)]
pub struct ShowsNotes;

#[derive(Resource, Default)]
pub struct Notes {
    /// The notebook, which is read from storage when a screen that shows it opens.
    pub notebook: Notebook,
    /// A review in the background has failed. None is tried again until such a screen opens.
    pub is_stuck: bool,
    /// The latest review, with the code of its game.
    latest: Option<(String, Review)>,
    /// The next game to review, as its code and its summary.
    pub waiting: Option<(String, Summary)>,
    /// The game that the coach was last given.
    in_progress: Option<(String, Summary)>,
}

impl Notes {
    pub fn add(&mut self, change: Notebook, autosave: &mut Autosave) {
        self.notebook.merge(&change);
        autosave.queue_notes(change);
    }

    pub fn review_soon(&mut self, code: &str, game: Summary) {
        if self.latest_review(code).is_none() {
            (self.waiting, self.is_stuck) = (Some((code.to_owned(), game)), false);
        }
    }

    pub fn latest_review(&self, code: &str) -> Option<&Review> {
        let (reviewed, review) = self.latest.as_ref()?;
        (reviewed == code).then_some(review)
    }

    /// Keeps a review's findings. Someone else's mistakes make no puzzles, and nor does a review that lacked a file.
    pub fn keep_review(
        &mut self,
        code: &str,
        game: Option<Summary>,
        review: &Review,
        autosave: &mut Autosave,
    ) {
        self.is_stuck |= review.lacks_files;
        if let Some(game) =
            game.filter(|game| game.kind() != GameKind::Imported && !review.lacks_files)
        {
            self.add(Notebook::of_review(&game, review), autosave);
        }
        self.waiting.take_if(|(waiting, _)| waiting == code);
        self.latest = Some((code.to_owned(), review.clone()));
    }
}

fn read_notebook(_: On<Add, ShowsNotes>, autosave: Res<Autosave>, mut notes: ResMut<Notes>) {
    notes.notebook.merge(&autosave.with(Library::notebook));
    notes.is_stuck = false;
}

fn note_loss(
    mut milestones: MessageReader<Milestone>,
    (current, save): (Res<CurrentGame>, Res<CurrentSave>),
    (page, clock): (Res<Page>, Res<WallClock>),
    mut notes: ResMut<Notes>,
) {
    if milestones.read().last() == Some(&Milestone::GameOver) && !page.plays_itself {
        notes.review_soon(&save.record(&current).to_code(), save.summary(clock.now()));
    }
}

fn take_review(
    mut replies: MessageReader<CoachReply>,
    mut notes: ResMut<Notes>,
    mut autosave: ResMut<Autosave>,
) {
    match reply_to(Asker::BACKGROUND, &mut replies) {
        None | Some(Reply::Progress(_)) => {}
        Some(Reply::Review(review)) => {
            if let Some((code, game)) = notes.in_progress.take() {
                notes.keep_review(&code, Some(game), review, &mut autosave);
            }
        }
        Some(_failed) => notes.is_stuck = true,
    }
}

/// Autoplay leaves the coach idle between its jobs, but a review would take the place of its game.
fn review_in_background(page: Res<Page>, mut notes: ResMut<Notes>, mut link: ResMut<CoachLink>) {
    if link.serving().is_none()
        && !notes.is_stuck
        && !page.plays_itself
        && let Some((code, game)) = notes.waiting.clone()
    {
        link.ask(Asker::BACKGROUND, Job::Review { code: code.clone() });
        notes.in_progress = Some((code, game));
    }
}
