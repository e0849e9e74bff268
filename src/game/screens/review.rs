//! The review of a game.

use super::parts::{buttons, cancel, progress, sheet};
use crate::{
    coach::review::Review,
    game::{
        advice::{Reviewing, TryAgain},
        ui::{Bar, Block, Card, Control, Page, Plot},
    },
    rules::Game,
    text::{Phrase, review as wording, words},
};

pub fn page(reviewing: &Reviewing) -> Page {
    let Some(review) = &reviewing.review else {
        let bar = progress(reviewing.progress, |percent| words::Reviewing { percent });
        return sheet(words::REVIEW, [bar, buttons([cancel()])]);
    };
    let game = &reviewing.record.game;
    let mut blocks = vec![
        Block::Heading(wording::headline(review)),
        Block::Plot(plot(review)),
    ];
    for mistake in review.worst_mistakes() {
        blocks.extend(moment(
            game,
            mistake.index,
            vec![wording::advice(&mistake), wording::reason(&mistake)],
        ));
    }
    if let Some(luck) = &review.bad_luck {
        blocks.extend(moment(game, luck.index, vec![wording::bad_luck(luck)]));
    }
    blocks.push(Block::Note(words::REVIEW_METHOD));
    sheet(words::REVIEW, blocks)
}

fn plot(review: &Review) -> Plot {
    let mut bars: Vec<Bar> = review
        .danger
        .iter()
        .map(|&height| Bar {
            height,
            is_marked: false,
        })
        .collect();
    for mistake in &review.mistakes {
        bars[review.bar_of(mistake.index)].is_marked = true;
    }
    Plot {
        description: match review.mistakes.is_empty() {
            true => wording::danger_caption(),
            false => words::Paragraph {
                first: wording::danger_caption(),
                next: words::MISTAKES_MARKED,
            }
            .into(),
        },
        bars,
        ends: [1, review.moves]
            .map(|number| words::MoveNumber { number }.into())
            .into(),
    }
}

/// The board as it was before the move, and the way back to it.
fn moment(game: &Game, index: usize, lines: Vec<Phrase>) -> [Block; 2] {
    let number = index + 1;
    let card = Card {
        board: game.position_after(index).board,
        is_large: true,
        title: words::MoveNumber { number }.into(),
        lines,
        control: None,
    };
    [
        Block::Card(card),
        buttons([Control::new(words::TryAgain { number }, TryAgain(index))]),
    ]
}
