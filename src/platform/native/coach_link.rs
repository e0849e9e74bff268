//! The coach on a thread of its own.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU64, Ordering::Relaxed},
    mpsc::{Receiver, Sender, channel},
};

use bevy::prelude::*;

use crate::coach::job::{Job, Reply, Worker};

#[derive(Resource, Default)]
pub struct CoachLink {
    /// The number of the one question whose answer is still wanted.
    wanted: Arc<AtomicU64>,
    replies: Arc<Mutex<Vec<(u64, Reply)>>>,
    jobs: Option<Sender<(u64, Job)>>,
}

impl CoachLink {
    pub fn ask(&mut self, job: Job, wake: impl Fn() + Send + 'static) {
        self.cancel();
        let number = self.wanted.load(Relaxed);
        let jobs = self.jobs.take().unwrap_or_else(|| {
            let (jobs, inbox) = channel();
            self.start_thread(inbox, wake);
            jobs
        });
        match (jobs.send((number, job)), self.replies.lock()) {
            (Err(_), Ok(mut replies)) => replies.push((number, Reply::Failed)),
            _ => self.jobs = Some(jobs),
        }
    }

    pub fn cancel(&mut self) {
        self.wanted.fetch_add(1, Relaxed);
    }

    pub fn take_replies(&mut self) -> Vec<Reply> {
        let (wanted, replies) = (self.wanted.load(Relaxed), self.replies.lock());
        let replies = replies.map(|mut replies| std::mem::take(&mut *replies));
        let current = |(number, reply): (u64, Reply)| (number == wanted).then_some(reply);
        replies.into_iter().flatten().filter_map(current).collect()
    }

    fn start_thread(&self, inbox: Receiver<(u64, Job)>, wake: impl Fn() + Send + 'static) {
        let (wanted, replies) = (self.wanted.clone(), self.replies.clone());
        let think = move || {
            let mut worker = Worker::default();
            for (number, job) in inbox.iter().filter(|job| job.0 == wanted.load(Relaxed)) {
                worker.run(job, |reply| {
                    if let Ok(mut replies) = replies.lock() {
                        replies.push((number, reply));
                    }
                    wake();
                    number == wanted.load(Relaxed)
                });
            }
        };
        // If it cannot start, its inbox is dropped, and sending the job fails.
        let _ = std::thread::Builder::new()
            .name("coach".into())
            .spawn(think);
    }
}
