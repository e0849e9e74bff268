//! Asks the coach about the board on show, and keeps the reply in [`Evaluation`].

use bevy::prelude::*;

use super::{analysis, drill, evaluation::Evaluation, notes, practice, stage::Stage};
use crate::{
    coach::worker::{Job, Question, Reply},
    game::{
        advice::{Asker, CoachLink, CoachReply, reply_to},
        app::{Awake, FrameSystems, Opened, Screen, Screens},
    },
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
    );
    app.init_resource::<Evaluation>()
        .add_observer(|_: On<Opened>, mut evaluation: ResMut<Evaluation>| evaluation.failed = None)
        .add_systems(PreUpdate, systems.chain().in_set(FrameSystems::Consult));
}

#[derive(Clone, Copy, PartialEq)]
struct Request {
    question: Question,
    is_for_figures: bool,
}

fn consult(
    mut replies: MessageReader<CoachReply>,
    (stage, screens): (Stage, Res<Screens>),
    mut asked: Local<Option<Request>>,
    mut evaluation: ResMut<Evaluation>,
    mut link: ResMut<CoachLink>,
    mut awake: ResMut<Awake>,
) {
    if let (Some(reply), Some(Request { question, .. })) =
        (reply_to(Asker::Evaluation, &mut replies), *asked)
    {
        match reply {
            Reply::Ranking(ranking) => evaluation.ranking = Some((question, ranking.clone())),
            Reply::Figures(figures) => evaluation.figures = Some((question, figures.clone())),
            Reply::Progress(share) => evaluation.progress = *share,
            _ => evaluation.failed = Some(question),
        }
        awake.stay();
    }
    let is_for_figures = screens.last() == Some(&Screen::Figures);
    let is_answered = |question: Question| match is_for_figures {
        true => evaluation.figures(question).is_some(),
        false => evaluation.ranking(question).is_some(),
    };
    let wanted = (stage.question())
        .filter(|&question| !is_answered(question) && !evaluation.has_failed(question))
        .map(|question| Request {
            question,
            is_for_figures,
        });
    // A ranking is soon done, and waiting for it keeps a dragged plot from piling up jobs.
    if asked.is_some_and(|asked| asked.is_for_figures) && *asked != wanted {
        link.cancel(Asker::Evaluation);
    }
    if let (Some(request), None | Some(Asker::Background)) = (wanted, link.serving()) {
        let job = if is_for_figures {
            Job::Figures
        } else {
            Job::Rank
        };
        link.ask(Asker::Evaluation, job(request.question));
        (*asked, evaluation.progress) = (wanted, 0.0);
    }
}
