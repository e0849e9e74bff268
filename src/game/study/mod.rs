//! Learning from the coach: analysis, trying moves, the editor, puzzles and habits.
//!
//! They borrow the board, while the game in play waits untouched.

mod analysis;
mod consulting;
mod editor;
mod notes;
mod opinion;
mod practice;
mod replay;
mod sandbox;
mod stage;

use bevy::prelude::*;

pub use {
    analysis::{Analyse, AnalysisControl, Reviewing},
    editor::{Edit, Editor, UseEdited},
    notes::Notes,
    opinion::Opinion,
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
        consulting::plugin,
    ));
}
