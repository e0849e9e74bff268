//! What a screen reader says unasked: each move, the coach's comments, and whatever a feature adds to [`Announcements`].

use super::narration::{Narration, narrate, spoken_label};
use crate::{game::prelude::*, rules::Turn};

pub fn plugin(app: &mut App) {
    let tell = (tell_of_board, tell_of_page, announce).chain();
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

/// Says what has changed on a page that stays: its title, the chosen cell, and the coach's answer.
fn tell_of_page(
    page: Res<Page>,
    mut last: Local<(u32, [Option<Phrase>; 3])>,
    mut unsaid: ResMut<Announcements>,
) {
    let aside = page.blocks.iter().find_map(|block| match block {
        Block::TitleBar { aside, .. } => aside.clone().filter(|_| page.announces_aside),
        _ => None,
    });
    let answer = page.blocks.iter().find_map(|block| match block {
        Block::Result(result) => Some(result.cause.clone()),
        _ if page.kind != PageKind::Study => None,
        Block::Comment(comment) if comment.heading != words::ELLIPSIS => {
            Some(Captioned::new(comment.heading.clone(), comment.text.clone()).into())
        }
        // The first of the ranked moves is the best.
        Block::Comparison(moves) => (moves.first().filter(|best| best.badge.is_some()))
            .map(|best| spoken_label(block, &best.control)),
        _ => None,
    });
    let news = [Some(page.title.clone()), aside, answer];
    let (serial, mut said) = std::mem::replace(&mut *last, (page.serial, news.clone()));
    // A screen reader says a new page's title by itself.
    if serial != page.serial {
        said = [news[0].clone(), None, None];
    }
    let changed = news.into_iter().zip(said).filter(|(new, old)| new != old);
    unsaid.extend(changed.filter_map(|(new, _)| new));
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
