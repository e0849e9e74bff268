//! Learning from the coach: analysis, trying moves, the editor, puzzles and habits.
//!
//! They borrow the board, while the game in play waits untouched.

mod analysis;
mod asking;
mod editor;
mod evaluation;
mod notes;
mod practice;
mod replay;
mod sandbox;
mod stage;

use bevy::prelude::*;

pub use {
    analysis::{Analyse, AnalysisControl, Reviewing},
    editor::{Edit, Editor, UseEdited},
    evaluation::Evaluation,
    notes::Notes,
    practice::{Answer, Marked, NextPuzzle, Practice, Practise},
    replay::{PlayOn, Replay, ReplayControl, SPEEDS},
    sandbox::{Sandbox, StudyBoard, Try},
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
        stage::plugin,
        asking::plugin,
    ));
}
