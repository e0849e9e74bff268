//! The analysis of a game: its review, and going from moment to moment.

use bevy::prelude::*;

use super::{
    notes::Notes,
    replay::{Replay, ReplayControl},
};
use crate::{
    coach::{
        Moment, Review,
        worker::{Job, Reply},
    },
    game::{
        advice::{Asker, CoachLink, CoachReply, reply_to},
        app::{AfterIntent, Intent, IntentSystems, Navigate, Screen, Source, is_closed},
        autosave::Autosave,
        history::{Lookup, SawTiles},
    },
    storage::Summary,
};

pub fn plugin(app: &mut App) {
    let is_left = resource_exists::<Reviewing>.and_then(is_closed(Screen::Analysis));
    app.add_observer(open).add_observer(control).add_systems(
        AfterIntent,
        close.run_if(is_left).in_set(IntentSystems::Follow),
    );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Analyse(pub Source);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum AnalysisControl {
    PreviousMoment,
    NextMoment,
    /// Goes to the review's first moment, unless the player has left the last board meanwhile.
    ToFirstMoment,
    StartReview,
    StopReview,
}

/// Exists while the analysis screen is open.
#[derive(Resource)]
pub struct Reviewing {
    pub review: Option<Review>,
    /// The share of the review that is done, while it is under way.
    pub progress: Option<f32>,
    code: String,
    /// The game's summary, if it is one of the player's saved games.
    summary: Option<Summary>,
}

impl Reviewing {
    pub fn moments(&self) -> impl Iterator<Item = &Moment> {
        self.review.iter().flat_map(|review| &review.moments)
    }

    /// Whether the move with this index would be a mistake, had autoplay not made it.
    pub fn is_autoplay(&self, index: usize) -> bool {
        (self.review.as_ref()).is_some_and(|review| review.autoplayed.binary_search(&index).is_ok())
    }

    pub fn moment_before(&self, position: usize) -> Option<usize> {
        (self.moments().map(|moment| moment.index))
            .filter(|&index| index < position)
            .max()
    }

    pub fn moment_after(&self, position: usize) -> Option<usize> {
        (self.moments().map(|moment| moment.index))
            .filter(|&index| index > position)
            .min()
    }
}

fn open(event: On<Analyse>, mut lookup: Lookup, notes: Res<Notes>, mut commands: Commands) {
    let source = event.0;
    let Some(record) = lookup.record(source) else {
        return;
    };
    let (code, seed) = (record.to_code(), record.game.setup().seed);
    let review = (notes
        .latest_review(&code)
        .filter(|review| !review.lacks_files))
    .cloned();
    commands.insert_resource(Replay::new(record, source));
    commands.insert_resource(Reviewing {
        review,
        progress: None,
        code,
        summary: lookup.summary(source),
    });
    // Closing the analysis of the game in play leads to that game, and not back to the menu.
    if source == Source::Current {
        commands.trigger(Navigate::ToBoard);
    }
    commands.trigger(Navigate::Open(Screen::Analysis));
    // Someone else's game is for watching first.
    if source == Source::Received {
        commands.trigger(ReplayControl::PlayOrPause);
        commands.trigger(SawTiles(seed));
    }
    commands.trigger(AnalysisControl::StartReview);
    commands.trigger(AnalysisControl::ToFirstMoment);
}

fn control(
    control: On<AnalysisControl>,
    replay: If<Res<Replay>>,
    mut reviewing: If<ResMut<Reviewing>>,
    mut link: ResMut<CoachLink>,
    mut commands: Commands,
) {
    let destination = match *control {
        AnalysisControl::PreviousMoment => reviewing.moment_before(replay.position()),
        AnalysisControl::NextMoment => reviewing.moment_after(replay.position()),
        AnalysisControl::ToFirstMoment => (reviewing.moments().next())
            .filter(|_| replay.is_at_end())
            .map(|moment| moment.index),
        AnalysisControl::StartReview if reviewing.review.is_some() => {
            return link.cancel(Asker::Review);
        }
        AnalysisControl::StartReview => {
            let code = reviewing.code.clone();
            reviewing.progress = Some(0.0);
            return link.ask(Asker::Review, Job::Review { code });
        }
        AnalysisControl::StopReview => {
            reviewing.progress = None;
            return link.cancel(Asker::Review);
        }
    };
    if let Some(index) = destination {
        commands.trigger(ReplayControl::Seek(index));
    }
}

pub fn take_review(
    mut replies: MessageReader<CoachReply>,
    reviewing: Option<ResMut<Reviewing>>,
    (mut notes, mut autosave): (ResMut<Notes>, ResMut<Autosave>),
    mut commands: Commands,
) {
    let (Some(reply), Some(mut reviewing)) = (reply_to(Asker::Review, &mut replies), reviewing)
    else {
        return;
    };
    reviewing.progress = None;
    match reply {
        Reply::Progress(share) => reviewing.progress = Some(*share),
        Reply::Review(review) => {
            notes.keep_review(&reviewing.code, reviewing.summary, review, &mut autosave);
            reviewing.review = Some(review.clone());
            commands.queue(Intent::from(AnalysisControl::ToFirstMoment));
        }
        _failed => {}
    }
}

fn close(mut link: ResMut<CoachLink>, mut commands: Commands) {
    link.cancel(Asker::Review);
    commands.remove_resource::<Reviewing>();
    commands.remove_resource::<Replay>();
}
