//! What a screen reader says unasked: each move, the coach's comments, and whatever a feature adds to [`Announcements`].

use super::narration::{Narration, narrate};
use crate::{game::prelude::*, rules::Turn};

pub fn plugin(app: &mut App) {
    let tell = (tell_of_board, tell_of_study, announce).chain();
    // Sentences from different features may come in any order.
    app.allow_ambiguous_resource::<Announcements>()
        .init_resource::<Announcements>()
        .add_systems(Last, tell.after(narrate).before(FrameSystems::Publish));
}

/// The sentences that are to be said at the end of this frame.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Announcements(Vec<Phrase>);

/// Says what happened on the board. Only a frame's last move is spoken, since the others are out of date.
fn tell_of_board(
    mut changes: MessageReader<BoardChange>,
    mut milestones: MessageReader<Milestone>,
    (scoreboard, page): (Res<Scoreboard>, Res<Page>),
    mut unsaid: ResMut<Announcements>,
) {
    let score = scoreboard.score;
    let score = (page.kind != PageKind::Study).then(|| words::said_score(score));
    match changes.read().last() {
        // Nobody could listen to all of autoplay's moves.
        Some(_) if page.plays_itself && page.kind.is_docked() => {}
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

/// Says the coach's comment when it changes, or the chosen cell where there is one.
fn tell_of_study(
    page: Res<Page>,
    mut last: Local<Option<Phrase>>,
    mut unsaid: ResMut<Announcements>,
) {
    let news = page.blocks.iter().find_map(|block| match block {
        Block::TitleBar { aside, .. } if page.announces_aside => aside.clone(),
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
    mut unsaid: ResMut<Announcements>,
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
