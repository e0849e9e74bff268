//! What the features that teach have in common: the coach, a borrowed board, and trying moves on it.
//!
//! A study screen borrows the board while the game in play waits untouched (`borrowing`). It says which
//! question it has for the coach, and reads the answer from [`Evaluation`]. So an answer is never shown for
//! another board. `link` carries jobs to the coach, and `notes` keeps what its reviews find.

mod borrowing;
mod evaluation;
mod link;
mod marks;
mod notes;
mod ranked_moves;
mod sandbox;
mod saved_work;
mod steps;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

pub use {
    borrowing::{BorrowsBoard, Marking, Studied, StudiedBoard},
    evaluation::Evaluation,
    link::{Asker, CoachLink, CoachReply, CoachSystems, reply_to},
    marks::{BoardMarks, choose_marks},
    notes::{Notes, ShowsNotes},
    ranked_moves::{Played, ranked_moves, tone_of, waiting},
    sandbox::{Sandbox, ShowsGame, StudyBoard},
    saved_work::SavedWork,
    steps::{ShowWin, Try},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        link::plugin,
        borrowing::plugin,
        evaluation::plugin,
        notes::plugin,
        marks::plugin,
        sandbox::plugin,
    ));
}
