//! Asks the coach about the borrowed board, and keeps its ranking of the moves in [`Evaluation`].

use super::{
    borrowing::{Studied, StudiedBoard},
    link::{Asker, CoachLink, CoachReply, CoachSystems, reply_to},
    steps::Try,
};
use crate::{
    coach::{
        Ranking,
        worker::{Job, Reply},
    },
    game::{features::accessibility::Announcements, prelude::*},
};

const ASKER: Asker = Asker("evaluation");

pub fn plugin(app: &mut App) {
    app.init_resource::<Evaluation>()
        .add_observer(announce_grade)
        .add_observer(|_: On<Add, Screen>, mut evaluation: ResMut<Evaluation>| {
            evaluation.failed = None
        })
        .add_systems(PreUpdate, consult.in_set(CoachSystems::Evaluate))
        .add_systems(PreUpdate, free_memory.after(CoachSystems::Idle));
}

/// The coach's latest answer. It is kept with its question, so it is never shown for another board.
#[derive(Resource, Default)]
pub struct Evaluation {
    ranking: Option<(Question, Ranking)>,
    /// A question that failed is not asked again until a screen opens.
    pub failed: Option<Question>,
}

impl Evaluation {
    pub fn ranking(&self, question: Question) -> Option<&Ranking> {
        let (asked, ranking) = self.ranking.as_ref()?;
        (*asked == question).then_some(ranking)
    }

    pub fn best_move(&self, question: Option<Question>) -> Option<Direction> {
        Some(self.ranking(question?)?.best()?.direction)
    }

    pub fn has_failed(&self, question: Question) -> bool {
        self.failed == Some(question)
    }
}

/// A question is never cancelled for a newer one, which keeps a dragged plot from piling up jobs.
fn consult(
    mut replies: MessageReader<CoachReply>,
    studied: Res<StudiedBoard>,
    mut asked: Local<Option<Question>>,
    mut evaluation: ResMut<Evaluation>,
    mut link: ResMut<CoachLink>,
    mut awake: ResMut<Awake>,
) {
    if let (Some(reply), Some(question)) = (reply_to(ASKER, &mut replies), *asked) {
        match reply {
            Reply::Ranking(ranking) => evaluation.ranking = Some((question, ranking.clone())),
            _ => evaluation.failed = Some(question),
        }
        awake.stay();
    }
    let wanted = (studied.question()).filter(|&question| {
        evaluation.ranking(question).is_none() && !evaluation.has_failed(question)
    });
    if let (Some(question), None | Some(Asker::BACKGROUND)) = (wanted, link.serving()) {
        link.ask(ASKER, Job::Rank(question));
        *asked = wanted;
    }
}

/// The exact solution of a small board takes up to 90 MB, which is kept only while such a board is on show.
fn free_memory(
    (studied, current): (Res<StudiedBoard>, Res<CurrentGame>),
    page: Res<Page>,
    mut may_hold_solution: Local<bool>,
    mut link: ResMut<CoachLink>,
) {
    // Between two of autoplay's jobs the coach is idle, but holds its copy of the game.
    if page.plays_itself {
        return;
    }
    let board = studied.map_or(current.game().board(), |studied| studied.board);
    let is_solved = board.size().cells() <= Size::THREE_BY_THREE.cells();
    *may_hold_solution = is_solved || (*may_hold_solution && !link.free_memory());
}

/// Tells a screen reader the grade of a move that is tried, which a sighted player has seen beside it.
fn announce_grade(
    tried: On<Try>,
    (studied, evaluation): (Res<StudiedBoard>, Res<Evaluation>),
    mut unsaid: ResMut<Announcements>,
) {
    if let (
        Try::Move(way),
        Some(Studied {
            question: Some(question),
            is_task: false,
            ..
        }),
    ) = (*tried, **studied)
        && let Some(ranked) = evaluation
            .ranking(question)
            .and_then(|ranking| ranking.of(way))
    {
        let grade = advice::with_chance(ranked.grade, &ranked);
        unsaid.push(compose::sentence(Captioned::new(
            advice::capital_way(way),
            grade,
        )));
    }
}
