//! The review that is under way, or on show.

use bevy::prelude::*;

use super::link::{CoachLink, Heard};
use crate::{
    coach::{
        job::{Job, Reply},
        review::Review,
    },
    game::{
        history::{Lookup, StartGame},
        intent::Intent,
        navigation::{Navigate, Screen, Screens, Source, is_closed},
        schedule::{AfterIntent, FrameSystems, IntentSystems},
    },
    record::Record,
};

pub fn plugin(app: &mut App) {
    let is_left = resource_exists::<Reviewing>.and_then(is_closed(Screen::Review));
    app.add_observer(start)
        .add_observer(try_again)
        .add_systems(PreUpdate, take_replies.in_set(FrameSystems::Tick))
        .add_systems(
            AfterIntent,
            cancel.run_if(is_left).in_set(IntentSystems::Follow),
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ReviewGame(pub Source);

/// Plays on from the reviewed game, after this many of its moves.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct TryAgain(pub usize);

/// Exists while the review's screen is open.
#[derive(Resource)]
pub struct Reviewing {
    pub record: Record,
    /// From 0 to 1.
    pub progress: f32,
    pub review: Option<Review>,
}

fn start(
    event: On<ReviewGame>,
    mut lookup: Lookup,
    mut link: ResMut<CoachLink>,
    mut commands: Commands,
) {
    if let Some(record) = lookup.record(event.0) {
        link.ask(Job::Review {
            code: record.to_code(),
        });
        commands.insert_resource(Reviewing {
            record,
            progress: 0.0,
            review: None,
        });
        commands.trigger(Navigate::Open(Screen::Review));
    }
}

fn take_replies(
    mut heard: MessageReader<Heard>,
    reviewing: Option<ResMut<Reviewing>>,
    screens: Res<Screens>,
    mut commands: Commands,
) {
    let (Some(Heard(reply)), Some(mut reviewing)) = (heard.read().last(), reviewing) else {
        return;
    };
    match reply {
        Reply::Progress(share) => reviewing.progress = *share,
        Reply::Review(review) => reviewing.review = Some(review.clone()),
        Reply::Failed | Reply::Hint(_) | Reply::Moves(_) => {
            let depth = screens
                .iter()
                .take_while(|&screen| *screen != Screen::Review)
                .count();
            commands.queue(Intent::from(Navigate::BackTo(depth)));
        }
    }
}

fn cancel(mut link: ResMut<CoachLink>, mut commands: Commands) {
    link.cancel();
    commands.remove_resource::<Reviewing>();
}

fn try_again(event: On<TryAgain>, reviewing: If<Res<Reviewing>>, mut commands: Commands) {
    let mut record = reviewing.record.branch(event.0);
    record.marks.coach = true;
    commands.trigger(StartGame::from(record));
}
