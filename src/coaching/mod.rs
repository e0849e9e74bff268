//! The coach in the game. It thinks elsewhere, and only its answer to the last question is heard.

mod autoplay;
mod hint;
mod reviewing;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use {
    autoplay::{Autoplay, Pace},
    hint::Hint,
    reviewing::Reviewing,
};

use crate::{
    action::{Action, ActionQueue},
    app::FrameSystems,
    coach::job::{Job, Reply},
    notice::Notice,
    platform::CoachLink,
    view::idle::Waker,
    words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<CoachLink>()
        .add_message::<Answer>()
        .add_systems(PreUpdate, hear_answers.before(FrameSystems::Input))
        .add_plugins((hint::plugin, autoplay::plugin, reviewing::plugin));
}

#[derive(Message)]
struct Answer(Reply);

#[derive(SystemParam)]
struct Asker<'w> {
    link: ResMut<'w, CoachLink>,
    waker: Waker<'w>,
}

impl Asker<'_> {
    /// Takes the place of any question before it.
    fn ask(&mut self, job: Job) {
        self.link.ask(job, self.waker.handle());
    }
}

fn hear_answers(
    mut link: ResMut<CoachLink>,
    mut answers: MessageWriter<Answer>,
    mut notice: ResMut<Notice>,
    mut queue: ResMut<ActionQueue>,
) {
    for reply in link.take_replies() {
        if let Reply::Failed = reply {
            notice.problem(words::COACH_FAILED);
            // Like any action, this stops autoplay.
            queue.push_back(Action::Close);
        }
        answers.write(Answer(reply));
    }
}
