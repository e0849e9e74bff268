//! The way to the coach, which thinks on another thread or in a Web Worker.

use bevy::prelude::*;

use crate::{
    coach::job::{Link, Reply},
    game::{notice::Notice, schedule::FrameSystems},
    text::words,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Heard>().add_systems(
        PreUpdate,
        hear_replies
            .after(FrameSystems::Route)
            .before(FrameSystems::Tick),
    );
}

/// The platform provides it.
#[derive(Resource, Deref, DerefMut)]
pub struct CoachLink(pub Box<dyn Link>);

/// A reply to the latest job.
#[derive(Message)]
pub struct Heard(pub Reply);

fn hear_replies(
    mut link: ResMut<CoachLink>,
    mut heard: MessageWriter<Heard>,
    mut notice: ResMut<Notice>,
) {
    for reply in link.take_replies() {
        if let Reply::Failed = reply {
            notice.problem(words::COACH_FAILED);
        }
        heard.write(Heard(reply));
    }
}
