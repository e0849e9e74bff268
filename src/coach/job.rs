//! What the window asks of the coach, and the answers. They cross to a thread or a Web Worker.

use serde::{Deserialize, Serialize};

use super::{
    engine::{Coach, Level},
    figures::Figures,
    master::{Volume, volumes_for},
    moment::Review,
    outlook::Seat,
    ranking::{Effort, Ranking},
};
use crate::{
    record::Record,
    rules::{Board, Direction, Game, notation::any_board},
};

/// Progress is reported in steps of this share.
const PROGRESS_STEP: f32 = 0.01;
/// How long a hint waits for a file that is on its way, and how long autoplay and a review do, which
/// should be the same on every machine.
const SHORT_PATIENCE_MILLIS: u32 = 60;
const LONG_PATIENCE_MILLIS: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    #[serde(with = "any_board")]
    pub board: Board,
    pub seat: Seat,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Rank(Question),
    Figures(Question),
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Reply {
    Ranking(Ranking),
    Figures(Figures),
    Moves(Vec<Direction>),
    Progress(f32),
    Review(Review),
    Failed,
}

/// A file that a job would use and the coach lacks.
#[derive(Debug, PartialEq, Serialize)]
pub struct Want {
    pub file: &'static str,
    /// From when it is first asked for.
    pub patience_millis: u32,
}

/// The way to a [`Worker`] that thinks elsewhere, so that no frame waits for it.
pub trait Link: Send + Sync {
    /// Cancels the job before.
    fn ask(&mut self, job: Job);
    fn cancel(&mut self);
    /// What has arrived for the latest job.
    fn take_replies(&mut self) -> Vec<Reply>;
}

#[derive(Default)]
pub struct Worker {
    coach: Coach,
    copy: Option<Game>,
}

fn read(code: &str) -> Option<Game> {
    Some(Record::from_code(code).ok()?.game)
}

impl From<Coach> for Worker {
    fn from(coach: Coach) -> Self {
        Self { coach, copy: None }
    }
}

impl Worker {
    /// Those of the next tile too, so that they arrive in time.
    pub fn wants(&self, job: &Job) -> Vec<Want> {
        let (board, patience) = match job {
            Job::Rank(asked) | Job::Figures(asked) => (Some(asked.board), SHORT_PATIENCE_MILLIS),
            Job::Play { code: None, .. } => {
                (self.copy.as_ref().map(Game::board), LONG_PATIENCE_MILLIS)
            }
            Job::Play {
                code: Some(code), ..
            }
            | Job::Review { code } => (read(code).map(|game| game.board()), LONG_PATIENCE_MILLIS),
        };
        let volumes = |doublings: u8| {
            board.map_or(&[][..], |board| {
                volumes_for(board.size(), board.highest() + doublings)
            })
        };
        let want = |volume: &Volume| Want {
            file: volume.file_name(),
            patience_millis: if volumes(0).contains(volume) {
                patience
            } else {
                0
            },
        };
        let ahead = u8::from(!matches!(job, Job::Review { .. }));
        let lacking = volumes(ahead)
            .iter()
            .filter(|&&volume| !self.coach.shelf.has(volume));
        lacking.map(want).collect()
    }

    /// `send` returns whether the answer is still wanted.
    pub fn run(&mut self, job: Job, mut send: impl FnMut(Reply) -> bool) {
        let reply = self.answer(job, &mut send);
        send(reply.unwrap_or(Reply::Failed));
    }

    fn answer(&mut self, job: Job, send: &mut impl FnMut(Reply) -> bool) -> Option<Reply> {
        let mut told = 0.0;
        let goes_on = |share: f32| {
            share - told < PROGRESS_STEP || {
                told = share;
                send(Reply::Progress(share))
            }
        };
        Some(match job {
            Job::Rank(Question { board, seat }) => {
                Reply::Ranking(self.coach.rank(&board, seat, Effort::USUAL))
            }
            Job::Figures(Question { board, seat }) => {
                Reply::Figures(self.coach.figures(&board, seat, goes_on)?)
            }
            Job::Play { code, moves } => {
                if let Some(code) = code {
                    self.copy = read(&code);
                }
                let game = self.copy.as_mut()?;
                Reply::Moves(
                    (0..moves)
                        .map_while(|_| self.coach.play(game, Level::Standard))
                        .collect(),
                )
            }
            Job::Review { code } => Reply::Review(self.coach.review(&read(&code)?, goes_on)?),
        })
    }
}
