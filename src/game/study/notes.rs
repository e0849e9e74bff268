//! Keeps what reviews find, and reviews lost games unasked, so that habits and puzzles are ready.

use bevy::prelude::*;

use crate::{
    coach::{
        Review,
        worker::{Job, Reply},
    },
    game::{
        advice::{Asker, CoachLink, CoachReply, reply_to},
        app::{AfterIntent, IntentSystems, Mode, Opened, Screen, Screens, WallClock},
        autosave::Autosave,
        history::GameList,
        turn::{CurrentGame, Milestone},
    },
    record::GameKind,
    storage::{Habits, Library, Notebook, Summary},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notes>()
        .add_observer(read_notebook)
        .add_systems(AfterIntent, note_loss.in_set(IntentSystems::Stage));
}

#[derive(Resource, Default)]
pub struct Notes {
    /// Read from storage when a screen that shows it opens.
    pub notebook: Notebook,
    /// A review in the background has failed. None is tried again until such a screen opens.
    pub is_stuck: bool,
    /// The latest review, with the code of its game.
    latest: Option<(String, Review)>,
    /// The next to review, and the one that the coach was last given.
    waiting: Option<(String, Summary)>,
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

    /// Someone else's mistakes make no puzzles, and nor does a review that lacked a file.
    pub(super) fn keep_review(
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

fn read_notebook(opened: On<Opened>, autosave: Res<Autosave>, mut notes: ResMut<Notes>) {
    if matches!(
        opened.0,
        Screen::Puzzles | Screen::Drills | Screen::Progress { .. } | Screen::Game(_)
    ) {
        notes
            .notebook
            .merge(&autosave.library.with(Library::notebook));
        notes.is_stuck = false;
    }
}

fn note_loss(
    mut milestones: MessageReader<Milestone>,
    (current, clock): (Res<CurrentGame>, Res<WallClock>),
    mode: Res<State<Mode>>,
    mut notes: ResMut<Notes>,
) {
    if milestones.read().last() == Some(&Milestone::GameOver) && *mode != Mode::Autoplay {
        let summary = current.saved().summary(clock.now());
        notes.review_soon(&current.record().to_code(), summary);
    }
}

pub fn take_review(
    mut replies: MessageReader<CoachReply>,
    mut notes: ResMut<Notes>,
    mut autosave: ResMut<Autosave>,
) {
    match reply_to(Asker::Background, &mut replies) {
        None | Some(Reply::Progress(_)) => {}
        Some(Reply::Review(review)) => {
            if let Some((code, game)) = notes.in_progress.take() {
                notes.keep_review(&code, Some(game), review, &mut autosave);
            }
        }
        Some(_failed) => notes.is_stuck = true,
    }
}

/// Reviews the game that has just ended, and while Progress is open, recent losses that have no review.
pub fn review_in_background(
    (screens, list, autosave): (Res<Screens>, Res<GameList>, Res<Autosave>),
    mut notes: ResMut<Notes>,
    mut link: ResMut<CoachLink>,
) {
    if link.serving().is_some() || notes.is_stuck || screens.contains(&Screen::Autoplay) {
        return;
    }
    if notes.waiting.is_none()
        && let Some(Screen::Progress { .. }) = screens.last()
        && let Some(game) = Habits::of(&list, &notes.notebook).unreviewed.first()
    {
        let saved = autosave.library.with(|library| library.load(game.id));
        // Another window may have changed it since it was listed.
        let saved = saved.filter(|saved| saved.record.game.board() == game.summary.board);
        notes.waiting = saved.map(|saved| (saved.record.to_code(), game.summary));
        notes.is_stuck = notes.waiting.is_none();
    }
    if let Some((code, game)) = notes.waiting.clone() {
        link.ask(Asker::Background, Job::Review { code: code.clone() });
        notes.in_progress = Some((code, game));
    }
}
