//! What a screen reader says unasked: each move, and what the coach does.

use bevy::prelude::*;

use super::narration::{Narration, narrate};
use crate::{
    game::{
        advice::{Hint, Reviewing},
        board::Scoreboard,
        navigation::Mode,
        schedule::FrameSystems,
        services::Translator,
        turn::{BoardChange, Milestone},
    },
    rules::{Turn, line::tile_value},
    text::{Phrase, compose, review, words},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Unsaid>()
        .add_systems(OnEnter(Mode::Autoplay), |mut unsaid: ResMut<Unsaid>| {
            unsaid.push(words::SAID_AUTOPLAY_STARTED)
        })
        .add_systems(OnExit(Mode::Autoplay), |mut unsaid: ResMut<Unsaid>| {
            unsaid.push(words::SAID_AUTOPLAY_STOPPED)
        })
        .add_systems(
            Last,
            (tell_of_board, tell_of_coach, announce)
                .chain()
                .after(narrate)
                .in_set(FrameSystems::Narrate),
        );
}

/// This frame's sentences.
#[derive(Resource, Default, Deref, DerefMut)]
struct Unsaid(Vec<Phrase>);

/// Of several moves in a frame only the last is told, since the others are out of date.
fn tell_of_board(
    mut changes: MessageReader<BoardChange>,
    mut milestones: MessageReader<Milestone>,
    (scoreboard, mode): (Res<Scoreboard>, Res<State<Mode>>),
    mut unsaid: ResMut<Unsaid>,
) {
    let score = Phrase::from(words::SaidScore {
        score: scoreboard.score,
    });
    match changes.read().last() {
        // Nobody could listen to that many moves.
        Some(_) if *mode == Mode::Autoplay => {}
        None | Some(BoardChange::Jumped(_)) => {}
        Some(BoardChange::Undone(_)) => unsaid.extend([words::SAID_UNDONE, score]),
        Some(BoardChange::Blocked(_)) => unsaid.push(words::SAID_BLOCKED),
        Some(BoardChange::Replaced(_)) => unsaid.extend([words::SAID_NEW_BOARD, score]),
        Some(BoardChange::Played(turn)) => unsaid.extend(told(turn).chain([score])),
    }
    unsaid.extend(milestones.read().map(|milestone| match milestone {
        Milestone::Won => words::YOU_WIN,
        Milestone::GameOver => words::GAME_OVER,
    }));
}

fn told(turn: &Turn) -> impl Iterator<Item = Phrase> {
    let value = |exponent: u8| Phrase::verbatim(tile_value(exponent));
    let (tile, size) = (turn.new_tile, turn.before.size());
    let new_tile = words::SaidNewTile {
        value: value(tile.exponent),
        row: tile.cell / size + 1,
        column: tile.cell % size + 1,
    };
    let merges = (turn.merges().into_iter()).map(move |exponent| {
        words::SaidMerge {
            value: value(exponent),
        }
        .into()
    });
    merges.chain([new_tile.into()])
}

fn tell_of_coach(hint: Res<Hint>, reviewing: Option<Res<Reviewing>>, mut unsaid: ResMut<Unsaid>) {
    match *hint {
        Hint::Shown(direction) if hint.is_changed() => {
            unsaid.push(words::HintLine { direction }.into())
        }
        Hint::Overdue if hint.is_changed() => unsaid.push(words::HINT_WAITING),
        _ => {}
    }
    if let Some(reviewing) = reviewing.filter(DetectChanges::is_changed)
        && let Some(review) = &reviewing.review
    {
        unsaid.push(
            words::SaidReviewReady {
                headline: review::headline(review),
            }
            .into(),
        );
    }
}

fn announce(
    translator: Res<Translator>,
    mut unsaid: ResMut<Unsaid>,
    mut narration: ResMut<Narration>,
) {
    if let Some(sentences) = compose::paragraph(unsaid.drain(..)) {
        let mut announcement = translator.say(&sentences);
        // A live region is only read out when its text changes.
        if announcement == narration.announcement {
            announcement.push('\u{a0}');
        }
        narration.announcement = announcement;
    }
}
