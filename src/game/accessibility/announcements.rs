//! What a screen reader says unasked: each move, and what the coach does.

use bevy::prelude::*;

use super::narration::{Narration, narrate};
use crate::{
    game::{
        advice::{HelpOffer, Hint},
        app::{FrameSystems, Mode, Translator},
        board::Scoreboard,
        turn::{BoardChange, Milestone},
        ui::{Block, Captioned, Page, PageKind},
    },
    rules::{Turn, line::tile_value},
    text::{Phrase, advice, compose, words},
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
            (tell_of_board, tell_of_hint, tell_of_study, announce)
                .chain()
                .after(narrate)
                .in_set(FrameSystems::Narrate),
        );
}

/// This frame's sentences.
#[derive(Resource, Default, Deref, DerefMut)]
struct Unsaid(Vec<Phrase>);

/// Of several moves in a frame only the last is spoken, since the others are out of date.
fn tell_of_board(
    mut changes: MessageReader<BoardChange>,
    mut milestones: MessageReader<Milestone>,
    (scoreboard, mode): (Res<Scoreboard>, Res<State<Mode>>),
    page: Res<Page>,
    mut unsaid: ResMut<Unsaid>,
) {
    let score = scoreboard.score;
    let score = (page.kind != PageKind::Study).then(|| words::said_score(score));
    match changes.read().last() {
        // Nobody could listen to that many moves.
        Some(_) if *mode == Mode::Autoplay => {}
        None | Some(BoardChange::Jumped(_) | BoardChange::Slid(_)) => {}
        Some(BoardChange::Undone(_)) => {
            unsaid.extend([words::SAID_UNDONE].into_iter().chain(score))
        }
        Some(BoardChange::Blocked(_)) => unsaid.push(words::SAID_BLOCKED),
        Some(BoardChange::Replaced(_)) => {
            unsaid.extend([words::SAID_NEW_BOARD].into_iter().chain(score))
        }
        Some(BoardChange::Played(turn)) => unsaid.extend(spoken(turn).chain(score)),
    }
    unsaid.extend(milestones.read().map(|milestone| match milestone {
        Milestone::Made(tile) => words::you_win(Phrase::verbatim(tile)),
        Milestone::GameOver => words::GAME_OVER,
    }));
}

fn spoken(turn: &Turn) -> impl Iterator<Item = Phrase> {
    let value = |exponent: u8| Phrase::verbatim(tile_value(exponent));
    let (tile, columns) = (turn.new_tile, turn.before.columns());
    let new_tile = words::SaidNewTile {
        value: value(tile.exponent),
        row: tile.cell / columns + 1,
        column: tile.cell % columns + 1,
    };
    let merges =
        (turn.merges().into_iter()).map(move |exponent| words::said_merge(value(exponent)));
    merges.chain([new_tile.into()])
}

fn tell_of_hint(hint: Res<Hint>, offer: Option<Res<HelpOffer>>, mut unsaid: ResMut<Unsaid>) {
    if offer.is_some_and(|offer| offer.is_changed()) {
        unsaid.push(words::SAID_HELP_OFFER);
    }
    match *hint {
        Hint::Shown(best) if hint.is_changed() => unsaid.push(advice::hint(&best)),
        Hint::Overdue if hint.is_changed() => unsaid.push(words::HINT_WAITING),
        _ => {}
    }
}

/// The coach's comment when it changes, or the chosen cell where there is one.
fn tell_of_study(
    (page, mode): (Res<Page>, Res<State<Mode>>),
    mut last: Local<Option<Phrase>>,
    mut unsaid: ResMut<Unsaid>,
) {
    let news = page.blocks.iter().find_map(|block| match block {
        Block::TitleBar { aside, .. } if matches!(**mode, Mode::Editor | Mode::Follow) => {
            aside.clone()
        }
        Block::Comment(comment)
            if page.kind == PageKind::Study && comment.heading != words::ELLIPSIS =>
        {
            Some(Captioned::new(comment.heading.clone(), comment.text.clone()).into())
        }
        _ => None,
    });
    if *last != news {
        unsaid.extend(news.clone());
        *last = news;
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
