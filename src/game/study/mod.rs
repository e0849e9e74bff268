//! Learning from the coach: analysis, trying moves, the editor, following a game, puzzles, drills and habits.
//!
//! They borrow the board, while the game in play waits untouched.

mod analysis;
mod asking;
mod desk;
mod drill;
mod editor;
mod evaluation;
mod follow;
mod notes;
mod practice;
mod replay;
mod sandbox;
mod stage;

use bevy::prelude::*;

pub use {
    analysis::{Analyse, AnalysisControl, Reviewing},
    drill::{Drilling, RestartDrill, ShowLastMistake, StartDrill},
    editor::{Edit, Editor, UseEdited},
    evaluation::Evaluation,
    follow::{Following, Place},
    notes::Notes,
    practice::{Answer, Marked, NextPuzzle, Practice, Practise},
    replay::{PlayOn, Replay, ReplayControl, SPEEDS},
    sandbox::{Sandbox, ShowWin, StudyBoard, Try},
    stage::Stage,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        replay::plugin,
        notes::plugin,
        analysis::plugin,
        sandbox::plugin,
        editor::plugin,
        practice::plugin,
        drill::plugin,
        follow::plugin,
        stage::plugin,
        asking::plugin,
    ));
}
