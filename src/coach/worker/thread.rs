//! The coach on a thread of its own.

use std::sync::{
    Arc, Mutex, PoisonError, Weak,
    mpsc::{Sender, channel},
};

use super::{
    job::{Job, Link, Reply},
    runner::Worker,
};

type Replies = Mutex<Vec<Reply>>;

pub struct CoachThread {
    jobs: Sender<(Job, Weak<Replies>)>,
    /// The replies to the latest job. Dropping them tells the thread that the job is cancelled.
    replies: Arc<Replies>,
}

impl CoachThread {
    /// `wake` is called for each reply. The thread ends when this is dropped.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (jobs, inbox) = channel::<(Job, Weak<Replies>)>();
        let work = move || {
            let mut worker = Worker::default();
            for (job, replies) in inbox
                .iter()
                .filter(|(_, replies)| replies.strong_count() > 0)
            {
                worker.accept(job);
                worker.run(|reply| {
                    let sent = replies.upgrade().map(|replies| push(&replies, reply));
                    wake();
                    sent.is_some()
                });
            }
        };
        // If it cannot start, its inbox is dropped, and each job then fails.
        let _ = std::thread::Builder::new().name("coach".into()).spawn(work);
        let replies = Arc::default();
        Self { jobs, replies }
    }
}

impl Link for CoachThread {
    fn ask(&mut self, job: Job) {
        self.cancel();
        if self
            .jobs
            .send((job, Arc::downgrade(&self.replies)))
            .is_err()
        {
            push(&self.replies, Reply::Failed);
        }
    }

    fn cancel(&mut self) {
        self.replies = Arc::default();
    }

    fn take_replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.replies.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn push(replies: &Replies, reply: Reply) {
    (replies.lock().unwrap_or_else(PoisonError::into_inner)).push(reply);
}
