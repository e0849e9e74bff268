//! What the window asks of the coach, and the answers. They cross to a thread or a Web Worker.

use serde::{Deserialize, Serialize};

use super::{Coach, Level, review::Review};
use crate::{
    record::Record,
    rules::{Direction, Game, notation::any_board},
};

#[derive(Debug, Serialize, Deserialize)]
pub enum Job {
    Hint {
        #[serde(with = "any_board")]
        board: crate::rules::Board,
        fours: u8,
    },
    /// Plays some moves ahead in a copy of the game, so that fast autoplay need not wait a frame
    /// for each. The code is sent the first time, and after that the copy is kept.
    Play {
        code: Option<String>,
        moves: usize,
    },
    Review {
        code: String,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    Hint(Option<Direction>),
    Moves(Vec<Direction>),
    Progress(f32),
    Review(Review),
    Failed,
}

#[derive(Default)]
pub struct Worker {
    coach: Coach,
    copy: Option<Game>,
}

impl Worker {
    /// `send` returns whether the answer is still wanted.
    pub fn run(&mut self, job: Job, mut send: impl FnMut(Reply) -> bool) {
        let reply = self.answer(job, &mut send);
        send(reply.unwrap_or(Reply::Failed));
    }

    fn answer(&mut self, job: Job, send: &mut impl FnMut(Reply) -> bool) -> Option<Reply> {
        let read = |code: String| Some(Record::from_code(&code).ok()?.game);
        Some(match job {
            Job::Hint { board, fours } => {
                Reply::Hint(self.coach.best_move(&board, fours, Level::Standard))
            }
            Job::Play { code, moves } => {
                if let Some(code) = code {
                    self.copy = read(code);
                }
                let game = self.copy.as_mut()?;
                Reply::Moves(
                    (0..moves)
                        .map_while(|_| self.coach.play(game, Level::Standard))
                        .collect(),
                )
            }
            Job::Review { code } => {
                let mut told = 0.0;
                let goes_on = |share: f32| {
                    share - told < 0.002 || {
                        told = share;
                        send(Reply::Progress(share))
                    }
                };
                Reply::Review(self.coach.review(&read(code)?, goes_on)?)
            }
        })
    }
}
