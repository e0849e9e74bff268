//! Keeps the coach's [`Opinion`] up with the board on show.

use bevy::prelude::*;

use super::{analysis, notes, opinion::Opinion, practice, stage::Stage};
use crate::{
    coach::job::{Job, Question, Reply},
    game::{
        advice::{Asker, CoachLink, Heard, reply_to},
        idle::Awake,
        navigation::{Opened, Screen, Screens},
        schedule::FrameSystems,
    },
};

pub fn plugin(app: &mut App) {
    // In this order, what the player is waiting for is asked first.
    let systems = (
        analysis::hear_review,
        notes::hear_review,
        consult,
        practice::mark_answer,
        notes::review_in_background,
    );
    app.init_resource::<Opinion>()
        .add_observer(|_: On<Opened>, mut opinion: ResMut<Opinion>| opinion.failed = None)
        .add_systems(PreUpdate, systems.chain().in_set(FrameSystems::Consult));
}

#[derive(Clone, Copy, PartialEq)]
struct Request {
    question: Question,
    is_for_figures: bool,
}

fn consult(
    mut heard: MessageReader<Heard>,
    (stage, screens): (Stage, Res<Screens>),
    mut asked: Local<Option<Request>>,
    mut opinion: ResMut<Opinion>,
    mut link: ResMut<CoachLink>,
    mut awake: ResMut<Awake>,
) {
    if let (Some(reply), Some(Request { question, .. })) =
        (reply_to(Asker::Opinion, &mut heard), *asked)
    {
        match reply {
            Reply::Ranking(ranking) => opinion.ranking = Some((question, ranking.clone())),
            Reply::Figures(figures) => opinion.figures = Some((question, figures.clone())),
            Reply::Progress(share) => opinion.progress = *share,
            _ => opinion.failed = Some(question),
        }
        awake.stay();
    }
    let is_for_figures = screens.last() == Some(&Screen::Figures);
    let is_answered = |question: Question| match is_for_figures {
        true => opinion.figures(question).is_some(),
        false => opinion.ranking(question).is_some(),
    };
    let wanted = (stage.question())
        .filter(|&question| !is_answered(question) && !opinion.has_failed(question))
        .map(|question| Request {
            question,
            is_for_figures,
        });
    // A ranking is soon done, and waiting for it keeps a dragged plot from piling up jobs.
    if asked.is_some_and(|asked| asked.is_for_figures) && *asked != wanted {
        link.cancel(Asker::Opinion);
    }
    if let (Some(request), None | Some(Asker::Background)) = (wanted, link.serving()) {
        let job = if is_for_figures {
            Job::Figures
        } else {
            Job::Rank
        };
        link.ask(Asker::Opinion, job(request.question));
        (*asked, opinion.progress) = (wanted, 0.0);
    }
}
