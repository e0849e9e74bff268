//! Asks the coach about the board on show, and keeps the reply in [`Evaluation`].

use bevy::prelude::*;

use super::{analysis, drill, evaluation::Evaluation, notes, practice, stage::Stage};
use crate::{
    coach::{
        Question,
        worker::{Job, Reply},
    },
    game::{
        advice::{Asker, CoachLink, CoachReply, reply_to},
        app::{Awake, FrameSystems, Mode, Opened},
        turn::CurrentGame,
    },
    rules::Size,
};

pub fn plugin(app: &mut App) {
    // In this order, what the player is waiting for is asked first.
    let systems = (
        analysis::take_review,
        notes::take_review,
        consult,
        practice::mark_answer,
        drill::judge_move,
        notes::review_in_background,
        // Between two of autoplay's jobs the coach is idle, but holds its copy of the game.
        free_memory.run_if(not(in_state(Mode::Autoplay))),
    );
    app.init_resource::<Evaluation>()
        .add_observer(|_: On<Opened>, mut evaluation: ResMut<Evaluation>| evaluation.failed = None)
        .add_systems(PreUpdate, systems.chain().in_set(FrameSystems::Consult));
}

/// A question is never cancelled for a newer one, which keeps a dragged plot from piling up jobs.
fn consult(
    mut replies: MessageReader<CoachReply>,
    stage: Stage,
    mut asked: Local<Option<Question>>,
    mut evaluation: ResMut<Evaluation>,
    mut link: ResMut<CoachLink>,
    mut awake: ResMut<Awake>,
) {
    if let (Some(reply), Some(question)) = (reply_to(Asker::Evaluation, &mut replies), *asked) {
        match reply {
            Reply::Ranking(ranking) => evaluation.ranking = Some((question, ranking.clone())),
            _ => evaluation.failed = Some(question),
        }
        awake.stay();
    }
    let wanted = (stage.question()).filter(|&question| {
        evaluation.ranking(question).is_none() && !evaluation.has_failed(question)
    });
    if let (Some(question), None | Some(Asker::Background)) = (wanted, link.serving()) {
        link.ask(Asker::Evaluation, Job::Rank(question));
        *asked = wanted;
    }
}

/// The exact solution of a small board takes up to 90 MB, which is kept only while such a board is on show.
fn free_memory(
    (stage, current): (Stage, Res<CurrentGame>),
    mut may_hold_solution: Local<bool>,
    mut link: ResMut<CoachLink>,
) {
    let board = stage.board().unwrap_or(current.game().board());
    let is_solved = board.dimensions().cells() <= Size::THREE_BY_THREE.cells();
    *may_hold_solution = is_solved || (*may_hold_solution && !link.free_memory());
}
