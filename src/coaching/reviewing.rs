//! The review that is under way, or on show.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Answer, Asker};
use crate::{
    action::Action,
    app::{Act, ActSystems, FrameSystems},
    coach::{
        job::{Job, Reply},
        review::Review,
    },
    record::Record,
    screens::{Screen, Screens},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Reviewing>()
        .add_systems(PreUpdate, take_answers.in_set(FrameSystems::Input))
        .add_systems(Act, try_again.in_set(ActSystems::Redirect))
        .add_systems(Act, start_or_cancel.in_set(ActSystems::React));
}

#[derive(Resource, Default)]
pub struct Reviewing {
    pub record: Option<Arc<Record>>,
    pub progress: f32,
    pub review: Option<Review>,
}

fn start_or_cancel(
    action: Res<Action>,
    screens: Res<Screens>,
    mut reviewing: ResMut<Reviewing>,
    mut asker: Asker,
) {
    if let Action::Review(record) = &*action {
        asker.ask(Job::Review {
            code: record.to_code(),
        });
        *reviewing = Reviewing {
            record: Some(record.clone()),
            ..default()
        };
    } else if reviewing.record.is_some() && !screens.contains(Screen::Review) {
        asker.link.cancel();
        *reviewing = default();
    }
}

fn take_answers(mut answers: MessageReader<Answer>, mut reviewing: ResMut<Reviewing>) {
    for Answer(reply) in answers.read() {
        match reply {
            Reply::Progress(share) => reviewing.progress = *share,
            Reply::Review(review) => reviewing.review = Some(review.clone()),
            _ => {}
        }
    }
}

fn try_again(mut action: ResMut<Action>, reviewing: Res<Reviewing>) {
    if let (&Action::TryAgain(moves), Some(record)) = (&*action, &reviewing.record) {
        let mut record = (**record).clone();
        record.game.seek(moves);
        record.marks.coach = true;
        *action = Action::Start(Arc::new(record.branch()));
    }
}
