//! The page of the analysis, and what keys and swipes do on it.

use super::{
    move_times::move_times,
    replay::{PlayOn, Replay, ReplayControl, SPEEDS},
    review::{AnalysisControl, Reviewing},
};
use crate::{
    coach::{Moment, MomentKind},
    game::{
        features::study::{Evaluation, Played, StudiedBoard, Try, ranked_moves, tone_of, waiting},
        prelude::*,
    },
    text::review as wording,
};

pub fn plugin(app: &mut App) {
    app.add_screen::<Replay, _>(page)
        .add_systems(RouteInput, capture_keys.in_set(RouteSystems::Capture))
        .add_systems(RouteInput, claim_input.in_set(RouteSystems::Claim));
}

fn capture_keys(mut routing: Routing, _: Single<&Replay, With<TopScreen>>) {
    routing.capture_key(|key| match key.press.position.as_str() {
        "Home" => Some(Signal::request(ReplayControl::Seek(0))),
        "End" => Some(Signal::request(ReplayControl::Seek(usize::MAX))),
        _ => None,
    });
}

/// The keys go through the game, and a swipe tries a move.
fn claim_input(
    mut routing: Routing,
    _: Single<&Replay, With<TopScreen>>,
    (studied, evaluation): (Res<StudiedBoard>, Res<Evaluation>),
) {
    routing.claim(|signal| {
        Some(match *signal {
            Signal::Command(KeyCommand::Left | KeyCommand::Undo) => ReplayControl::StepBack.into(),
            Signal::Command(KeyCommand::Right | KeyCommand::Redo) => {
                ReplayControl::StepForward.into()
            }
            Signal::Command(KeyCommand::Up) => AnalysisControl::PreviousMoment.into(),
            Signal::Command(KeyCommand::Down) => AnalysisControl::NextMoment.into(),
            Signal::Command(KeyCommand::Autoplay) => ReplayControl::PlayOrPause.into(),
            _ => Try::of(signal, evaluation.best_move(studied.question()))?,
        })
    });
}

fn page(screen: Single<(&Replay, &Reviewing)>, evaluation: Res<Evaluation>) -> Page {
    let (replay, reviewing) = *screen;
    let (game, position) = (&replay.record.game, replay.position());
    let standard = reviewing.review.iter().flat_map(wording::accuracy_and_luck);
    let standard = standard.map(|(caption, value)| Captioned { caption, value }.into());
    let mut blocks = Vec::from_iter(compose::details(standard).map(Block::Note));
    blocks.extend([scrubber(replay, reviewing), transport(replay, reviewing)]);
    match (reviewing.progress, &reviewing.review) {
        (Some(share), _) => blocks.extend([
            progress(share, words::reviewing),
            button(words::REVIEW_STOP, AnalysisControl::StopReview),
        ]),
        (None, None) => blocks.push(button(words::REVIEW_START, AnalysisControl::StartReview)),
        (None, Some(_)) if replay.is_playing => {}
        (None, Some(_)) => blocks.extend(remark(replay, reviewing, &evaluation)),
    }
    if replay.is_playing {
        let (speeds, choose) = (
            SPEEDS.map(|times| (times, words::speed(times))),
            ReplayControl::Speed,
        );
        blocks.push(choice(words::REPLAY_SPEED, speeds, replay.speed, choose));
    } else if let Some(question) = replay.question() {
        let played = played(replay, reviewing);
        blocks.extend(ranked_moves(&evaluation, question, played));
    }
    blocks.extend((!game.board().is_over()).then(|| button(words::PLAY_ON, PlayOn)));
    if !replay.is_playing {
        blocks.extend(move_times(&replay.times));
    }

    let (number, moves) = (position + 1, game.line().len());
    let title = match replay.is_at_end() {
        true => words::LAST_BOARD,
        false => words::MoveOf { number, moves }.into(),
    };
    let first = words::points(game.score());
    let time = replay.times.get(position).filter(|&&time| time > 0);
    let aside = match time.copied().map(games::move_time) {
        Some(next) => words::Details { first, next }.into(),
        None => first,
    };
    Page {
        title: words::ANALYSIS,
        plays_itself: replay.is_playing,
        keeps_focus: true,
        ..study(title, aside, blocks)
            .long()
            .on_confirm(ReplayControl::PlayOrPause)
    }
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
    let (game, seek) = (&replay.record.game, |moves| {
        ReplayControl::Seek(moves).into()
    });
    let (length, goal) = (game.line().len(), Question::of(game).goal());
    let plot = reviewing.review.iter().flat_map(|review| &review.plot);
    let mark = |moment: &Moment| (moment.index, tone_of_moment(moment));
    Block::Scrubber(Scrubber {
        slider: Slider::new(words::REPLAY_POSITION, replay.position(), length, seek),
        caption: goal.map(|goal| words::chance_of_tile(advice::tile(goal.target))),
        heights: plot.map(|chance| chance.unwrap_or(0.0)).collect(),
        marks: reviewing.moments().map(mark).collect(),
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
    let is_here = |moment: &&Moment| moment.index == replay.position();
    if let Some(moment) = reviewing.moments().find(is_here) {
        let (heading, tone) = (wording::heading(review, moment), tone_of_moment(moment));
        return Some(comment(heading, wording::explanation(moment), tone));
    }
    let Some(question) = replay.question() else {
        let text = match game.board().is_over() {
            true => words::LAST_BOARD_OVER,
            false => words::LAST_BOARD_OPEN,
        };
        return Some(comment(wording::headline(review), text, Tone::Plain));
    };
    let played = played(replay, reviewing)?;
    let ranking = evaluation.ranking(question);
    Some(
        match ranking.and_then(|ranking| Some((ranking, ranking.of(played.direction)?))) {
            _ if played.is_autoplay => {
                comment(words::GRADE_AUTOPLAY, words::AUTOPLAY_MOVE, Tone::Plain)
            }
            Some((ranking, ranked)) => comment(
                ranked.grade,
                advice::verdict(ranking, &ranked),
                tone_of(ranked.grade),
            ),
            None => comment(words::ELLIPSIS, waiting(evaluation, question), Tone::Plain),
        },
    )
}
