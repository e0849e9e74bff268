//! Sends jobs to the coach, which does one at a time on another thread or in a Web Worker.
//!
//! Each job has an [`Asker`]. The replies come back as messages, which each asker picks out with [`reply_to`].

use crate::{
    coach::worker::{Job, Link, Reply},
    game::prelude::*,
};

pub fn plugin(app: &mut App) {
    use CoachSystems::*;
    app.add_message::<CoachReply>()
        .configure_sets(
            PreUpdate,
            (ReadReplies, Evaluate, UseEvaluation, Idle)
                .chain()
                .after(FrameSystems::Tick),
        )
        .add_systems(
            PreUpdate,
            take_replies
                .after(FrameSystems::Route)
                .before(FrameSystems::Tick),
        );
}

/// The way to the coach, which the platform provides.
#[derive(Resource)]
pub struct CoachLink {
    link: Box<dyn Link>,
    /// Whose job is under way.
    asker: Option<Asker>,
}

/// The name of whoever asked for a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Asker(pub &'static str);

impl Asker {
    /// The asker of a job that nobody waits for, which gives way to any other and fails in silence.
    pub const BACKGROUND: Self = Self("background");
}

/// The steps in `PreUpdate` that deal with the coach, in order. What the player waits for is asked first.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum CoachSystems {
    /// Features read the replies to their own jobs.
    ReadReplies,
    /// The coach is asked about the board on show.
    Evaluate,
    /// Features use the [`Evaluation`](super::Evaluation) of that board.
    UseEvaluation,
    /// A coach with nothing else to do is given background work.
    Idle,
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

    /// Gives the coach a job, which cancels the one before.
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
        if matches!(reply, Reply::Failed) && asker != Asker::BACKGROUND {
            notice.problem(words::COACH_FAILED);
        }
        link.asker = link.asker.filter(|_| matches!(reply, Reply::Progress(_)));
        replies.write(CoachReply { asker, reply });
    }
}
