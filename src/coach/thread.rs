//! The coach on a thread of its own.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU64, Ordering::Relaxed},
    mpsc::{Sender, channel},
};

use super::job::{Job, Link, Reply, Worker};

pub struct CoachThread {
    jobs: Sender<Numbered<Job>>,
    replies: Arc<Mutex<Vec<Numbered<Reply>>>>,
    /// The number of the one job whose replies are still wanted.
    wanted: Arc<AtomicU64>,
}

struct Numbered<T> {
    job_number: u64,
    content: T,
}

impl CoachThread {
    /// `wake` is called for each reply. The thread ends when this is dropped.
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (jobs, inbox) = channel::<Numbered<Job>>();
        let link = Self {
            jobs,
            replies: Arc::default(),
            wanted: Arc::default(),
        };
        let (wanted, replies) = (link.wanted.clone(), link.replies.clone());
        let think = move || {
            let mut worker = Worker::default();
            for job in inbox
                .iter()
                .filter(|job| job.job_number == wanted.load(Relaxed))
            {
                let job_number = job.job_number;
                worker.run(job.content, |content| {
                    if let Ok(mut replies) = replies.lock() {
                        replies.push(Numbered {
                            job_number,
                            content,
                        });
                    }
                    wake();
                    job_number == wanted.load(Relaxed)
                });
            }
        };
        // If it cannot start, its inbox is dropped, and each job then fails.
        let _ = std::thread::Builder::new()
            .name("coach".into())
            .spawn(think);
        link
    }
}

impl Link for CoachThread {
    fn ask(&mut self, job: Job) {
        self.cancel();
        let job_number = self.wanted.load(Relaxed);
        if self
            .jobs
            .send(Numbered {
                job_number,
                content: job,
            })
            .is_err()
            && let Ok(mut replies) = self.replies.lock()
        {
            replies.push(Numbered {
                job_number,
                content: Reply::Failed,
            });
        }
    }

    fn cancel(&mut self) {
        self.wanted.fetch_add(1, Relaxed);
    }

    fn take_replies(&mut self) -> Vec<Reply> {
        let wanted = self.wanted.load(Relaxed);
        let replies = self
            .replies
            .lock()
            .map(|mut replies| std::mem::take(&mut *replies));
        let if_wanted =
            |reply: Numbered<Reply>| (reply.job_number == wanted).then_some(reply.content);
        replies
            .into_iter()
            .flatten()
            .filter_map(if_wanted)
            .collect()
    }
}

impl Drop for CoachThread {
    fn drop(&mut self) {
        self.cancel();
    }
}
