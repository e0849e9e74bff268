//! The way to the coach, which thinks on another thread or in a Web Worker, at one job at a time.

use bevy::prelude::*;

use crate::{
    coach::job::{Job, Link, Reply},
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
    Opinion,
    /// Nobody is waiting for it, so it gives way to any other and fails in silence.
    Background,
}

/// A reply to the latest job.
#[derive(Message)]
pub struct Heard {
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

    pub fn serving(&self) -> Option<Asker> {
        self.asker
    }
}

/// The latest of this frame's replies to one asker.
pub fn reply_to<'a>(asker: Asker, heard: &'a mut MessageReader<Heard>) -> Option<&'a Reply> {
    let replies = heard.read().filter(|heard| heard.asker == asker);
    replies.last().map(|heard| &heard.reply)
}

fn hear_replies(
    mut link: ResMut<CoachLink>,
    mut heard: MessageWriter<Heard>,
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
        heard.write(Heard { asker, reply });
    }
}
