//! The analysis of a game, and trying moves.

use bevy::prelude::*;

use super::{
    move_times::move_times,
    ranked_moves::{Played, ranked_moves, tone_of, waiting},
};
use crate::{
    coach::{Moment, MomentKind, Question},
    game::{
        app::{Navigate, Screen, Screens},
        screens::parts::{buttons, choice, comment, progress, study},
        study::{
            AnalysisControl, Evaluation, PlayOn, Replay, ReplayControl, Reviewing, SPEEDS, Sandbox,
            Try,
        },
        ui::{Block, Captioned, Control, Icon, Page, Scrubber, Slider, Tone},
    },
    text::{Phrase, advice, games, review as wording, words},
};

pub fn page(replay: Res<Replay>, reviewing: Res<Reviewing>, evaluation: Res<Evaluation>) -> Page {
    let game = &replay.record.game;
    let mut blocks = vec![
        scrubber(&replay, &reviewing),
        transport(&replay, &reviewing),
    ];
    let question = replay.question().filter(|_| !replay.is_playing);
    match (reviewing.progress, &reviewing.review) {
        (Some(share), _) => blocks.extend([
            progress(share, words::reviewing),
            buttons([Control::new(
                words::REVIEW_STOP,
                AnalysisControl::StopReview,
            )]),
        ]),
        (None, None) => {
            blocks.push(buttons([Control::new(
                words::REVIEW_START,
                AnalysisControl::StartReview,
            )]));
        }
        (None, Some(_)) if replay.is_playing => {}
        (None, Some(_)) => blocks.extend(remark(&replay, &reviewing, &evaluation)),
    }
    if replay.is_playing {
        let speeds = SPEEDS.map(|times| (times, words::speed(times)));
        blocks.push(choice(
            words::REPLAY_SPEED,
            speeds,
            replay.speed,
            ReplayControl::Speed,
        ));
    }
    if let Some(question) = question {
        blocks.extend(ranked_moves(
            &evaluation,
            question,
            played(&replay, &reviewing),
        ));
    }
    let play_on = (!game.board().is_over()).then(|| Control::new(words::PLAY_ON, PlayOn));
    blocks.extend(play_on.map(|play_on| buttons([play_on])));

    if !replay.is_playing {
        let figures = reviewing.review.iter().flat_map(wording::accuracy_and_luck);
        let figures = Vec::from_iter(figures.map(|(caption, value)| Captioned { caption, value }));
        blocks.extend((!figures.is_empty()).then_some(Block::Figures(figures)));
        blocks.extend(move_times(&replay.times));
    }

    let title = match replay.is_at_end() {
        true => words::LAST_BOARD,
        false => words::MoveOf {
            number: replay.position() + 1,
            moves: game.line().len(),
        }
        .into(),
    };
    let aside = match (
        words::points(game.score()),
        replay.times.get(replay.position()),
    ) {
        (first, Some(&time @ 1..)) => words::Details {
            first,
            next: games::move_time(time),
        }
        .into(),
        (points, _) => points,
    };
    Page {
        title: words::ANALYSIS,
        ..study(title, aside, blocks).on_confirm(ReplayControl::PlayOrPause)
    }
}

pub fn trying_page(
    sandbox: Res<Sandbox>,
    evaluation: Res<Evaluation>,
    screens: Res<Screens>,
) -> Page {
    let (game, question) = (&sandbox.game, sandbox.question());
    let steps = [
        Control::icon(Icon::Undo, words::UNDO, Try::Undo).enabled_if(!game.moves().is_empty()),
        Control::icon(Icon::Redo, words::REDO, Try::Redo).enabled_if(game.next_move().is_some()),
    ];
    let played = (sandbox.played()).map(|direction| Played {
        direction,
        is_autoplay: false,
    });
    let mut blocks = vec![buttons(steps)];
    match game.board().is_over() {
        true => blocks.push(comment(words::GAME_OVER, words::TRYING_OVER, Tone::Bad)),
        false => blocks.extend(ranked_moves(&evaluation, question, played)),
    }
    if screens.iter().nth_back(1) == Some(&Screen::Analysis) {
        blocks.push(buttons([Control::new(
            words::TRYING_RETURN,
            Navigate::Back,
        )]));
    }
    blocks.push(Block::Note(words::TRYING_NOTE));
    let moves = game.moves().len();
    study(words::TRYING, words::moves_tried(moves), blocks)
}

fn played(replay: &Replay, reviewing: &Reviewing) -> Option<Played> {
    let is_autoplay = reviewing.is_autoplay(replay.position());
    let direction = replay.record.game.next_move()?;
    Some(Played {
        direction,
        is_autoplay,
    })
}

fn tone_of_moment(moment: &Moment) -> Tone {
    match moment.kind {
        MomentKind::Mistake(..) => Tone::Bad,
        MomentKind::GoodMove(_) => Tone::Good,
        MomentKind::BadLuck(..) | MomentKind::SlowDecline => Tone::Plain,
    }
}

fn scrubber(replay: &Replay, reviewing: &Reviewing) -> Block {
    let (game, plot) = (
        &replay.record.game,
        reviewing.review.iter().flat_map(|review| &review.plot),
    );
    let (length, question) = (
        game.line().len(),
        Question::new(game.board(), game.setup().rules.fours),
    );
    Block::Scrubber(Scrubber {
        slider: Slider::new(words::REPLAY_POSITION, replay.position(), length, |moves| {
            ReplayControl::Seek(moves).into()
        }),
        caption: (question.goal()).map(|goal| words::chance_of_tile(advice::tile(goal.target))),
        heights: plot.map(|chance| chance.unwrap_or(0.0)).collect(),
        marks: (reviewing.moments())
            .map(|moment| (moment.index, tone_of_moment(moment)))
            .collect(),
    })
}

fn transport(replay: &Replay, reviewing: &Reviewing) -> Block {
    use {AnalysisControl::*, ReplayControl::*};
    let position = replay.position();
    buttons([
        Control::icon(Icon::PreviousMark, words::PREVIOUS_MOMENT, PreviousMoment)
            .enabled_if(reviewing.moment_before(position).is_some()),
        Control::icon(Icon::StepBack, words::STEP_BACK, StepBack).enabled_if(position > 0),
        match replay.is_playing {
            true => Control::icon(Icon::Pause, words::PAUSE, PlayOrPause),
            false => Control::icon(Icon::Play, words::PLAY, PlayOrPause),
        },
        Control::icon(Icon::StepForward, words::STEP_FORWARD, StepForward)
            .enabled_if(!replay.is_at_end()),
        Control::icon(Icon::NextMark, words::NEXT_MOMENT, NextMoment)
            .enabled_if(reviewing.moment_after(position).is_some()),
    ])
}

/// The coach's comment on the move that follows the board on show, or at the end on the whole game.
fn remark(replay: &Replay, reviewing: &Reviewing, evaluation: &Evaluation) -> Option<Block> {
    let (review, game) = (reviewing.review.as_ref()?, &replay.record.game);
    if let Some(moment) = reviewing
        .moments()
        .find(|moment| moment.index == replay.position())
    {
        let (heading, explanation) = (
            wording::heading(review, moment),
            wording::explanation(moment),
        );
        return Some(comment(heading, explanation, tone_of_moment(moment)));
    }
    let Some(question) = replay.question() else {
        let text = match game.board().is_over() {
            true => words::LAST_BOARD_OVER,
            false => words::LAST_BOARD_OPEN,
        };
        return Some(comment(wording::headline(review), text, Tone::Plain));
    };
    let Played {
        direction: played,
        is_autoplay,
    } = played(replay, reviewing)?;
    if is_autoplay {
        return Some(comment(
            words::GRADE_AUTOPLAY,
            words::AUTOPLAY_MOVE,
            Tone::Plain,
        ));
    }
    let ranked =
        (evaluation.ranking(question)).and_then(|ranking| Some((ranking, ranking.of(played)?)));
    Some(match ranked {
        Some((ranking, ranked)) => comment(
            Phrase::from(ranked.grade),
            advice::verdict(ranking, &ranked),
            tone_of(ranked.grade),
        ),
        None => comment(words::ELLIPSIS, waiting(evaluation, question), Tone::Plain),
    })
}
