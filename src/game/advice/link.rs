//! Sends jobs to the coach, which does one at a time on another thread or in a Web Worker.

use bevy::prelude::*;

use crate::{
    coach::worker::{Job, Link, Reply},
    game::app::{FrameSystems, Notice},
    text::words,
};

pub fn plugin(app: &mut App) {
    app.add_message::<CoachReply>().add_systems(
        PreUpdate,
        take_replies
            .after(FrameSystems::Route)
            .before(FrameSystems::Tick),
    );
}

/// The platform provides it.
#[derive(Resource)]
pub struct CoachLink {
    link: Box<dyn Link>,
    /// Whose job is under way.
    asker: Option<Asker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asker {
    Hint,
    Autoplay,
    Review,
    Evaluation,
    /// Nobody is waiting for it, so it gives way to any other and fails in silence.
    Background,
}

/// A reply to the latest job.
#[derive(Message)]
pub struct CoachReply {
    asker: Asker,
    reply: Reply,
}

impl CoachLink {
    pub fn new(link: impl Link + 'static) -> Self {
        Self {
            link: Box::new(link),
            asker: None,
        }
    }

    /// Cancels the job before.
    pub fn ask(&mut self, asker: Asker, job: Job) {
        self.asker = Some(asker);
        self.link.ask(job);
    }

    pub fn cancel(&mut self, asker: Asker) {
        if self.asker.take_if(|serving| *serving == asker).is_some() {
            self.link.cancel();
        }
    }

    /// Has the coach give back the memory of its exact solution, unless it is busy. Returns whether it will.
    pub fn free_memory(&mut self) -> bool {
        let is_idle = self.asker.is_none();
        is_idle.then(|| self.link.ask(Job::Forget)).is_some()
    }

    pub fn serving(&self) -> Option<Asker> {
        self.asker
    }
}

/// The latest of this frame's replies to one asker.
pub fn reply_to<'a>(asker: Asker, replies: &'a mut MessageReader<CoachReply>) -> Option<&'a Reply> {
    let replies = replies.read().filter(|replies| replies.asker == asker);
    replies.last().map(|replies| &replies.reply)
}

fn take_replies(
    mut link: ResMut<CoachLink>,
    mut replies: MessageWriter<CoachReply>,
    mut notice: ResMut<Notice>,
) {
    for reply in link.link.take_replies() {
        let Some(asker) = link.asker else {
            return;
        };
        if matches!(reply, Reply::Failed) && asker != Asker::Background {
            notice.problem(words::COACH_FAILED);
        }
        link.asker = link.asker.filter(|_| matches!(reply, Reply::Progress(_)));
        replies.write(CoachReply { asker, reply });
    }
}
