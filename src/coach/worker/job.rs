//! What the window asks of the coach, and the replies. Both cross to a thread or a Web Worker.

use serde::{Deserialize, Serialize};

use crate::{
    coach::{advice::ranking::Ranking, assessment::Question, review::moment::Review},
    rules::Direction,
};

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Rank(Question),
    /// Plays some moves ahead in a copy of the game, so that fast autoplay need not wait a frame
    /// for each. The copy has the seed, to draw its tiles, but the search is given only boards.
    /// The code is sent the first time, and after that the copy is kept.
    Play {
        code: Option<String>,
        moves: usize,
    },
    Review {
        code: String,
    },
    /// Gives back the memory of an exact solution. It gets no reply.
    Forget,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Ranking(Ranking),
    Moves(Vec<Direction>),
    Progress(f32),
    Review(Review),
    Failed,
}

/// The window's end of the connection to a worker.
pub trait Link: Send + Sync {
    /// Cancels the job before.
    fn ask(&mut self, job: Job);
    fn cancel(&mut self);
    /// What has arrived for the latest job.
    fn take_replies(&mut self) -> Vec<Reply>;
}
