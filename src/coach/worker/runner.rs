//! Carries out one job at a time.

use super::job::{Job, Reply};
use crate::{
    coach::{advice::ranking::rank, review::walk::review},
    engine::{Engine, Level},
    record::Record,
};

/// Progress is reported in steps of this share.
const PROGRESS_STEP: f32 = 0.01;

#[derive(Default)]
pub struct Worker {
    pub engine: Engine,
    /// The game of the latest job that came with a code.
    pub(super) record: Option<Record>,
    pub(super) job: Option<Job>,
}

impl Worker {
    /// Takes in the next job. This is apart from [`Self::run`] so that the page can fetch files for the job
    /// in between.
    pub fn accept(&mut self, job: Job) {
        if let Job::Play {
            code: Some(code), ..
        }
        | Job::Review { code } = &job
        {
            self.record = Record::from_code(code).ok();
        }
        self.job = Some(job);
    }

    /// `send` returns whether the reply is still wanted.
    pub fn run(&mut self, mut send: impl FnMut(Reply) -> bool) {
        if self.job.take_if(|job| matches!(job, Job::Forget)).is_some() {
            self.engine.solver = Default::default();
            // SAFETY: it only hands free pages back to the system, which glibc would otherwise keep for this thread.
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            unsafe {
                libc::malloc_trim(0)
            };
            return;
        }
        let reply = self.answer(&mut send);
        send(reply.unwrap_or(Reply::Failed));
    }

    fn answer(&mut self, send: &mut impl FnMut(Reply) -> bool) -> Option<Reply> {
        let (engine, mut reported) = (&mut self.engine, 0.0);
        let on_progress = |share: f32| {
            share - reported < PROGRESS_STEP || {
                reported = share;
                send(Reply::Progress(share))
            }
        };
        Some(match self.job.take()? {
            Job::Rank(question) => Reply::Ranking(rank(engine, question)),
            Job::Play { moves, .. } => {
                let game = &mut self.record.as_mut()?.game;
                Reply::Moves(
                    (0..moves)
                        .map_while(|_| engine.play(game, Level::Standard))
                        .collect(),
                )
            }
            Job::Forget => return None,
            Job::Review { .. } => {
                Reply::Review(review(engine, self.record.as_ref()?, on_progress)?)
            }
        })
    }
}
