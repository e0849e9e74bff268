//! The review of a game.

use super::{Facts, sheet};
use crate::{
    action::Action,
    coach::review::Review,
    rules::Game,
    widgets::{Block, Card, Control, Page, Plot},
    words,
};

pub fn page(facts: &Facts) -> Page {
    let reviewing = &facts.reviewing;
    let (Some(record), Some(review)) = (&reviewing.record, &reviewing.review) else {
        let percent = (reviewing.progress * 100.0) as u8;
        let progress = Block::Progress(words::reviewing(percent), f32::from(percent) / 100.0);
        let cancel = Control::new(words::CANCEL, Action::Close);
        return sheet(words::REVIEW, [progress, Block::Buttons(vec![cancel])]);
    };
    let mut blocks = vec![Block::Heading(review.headline()), Block::Plot(plot(review))];
    for mistake in review.worst_mistakes() {
        blocks.extend(moment(
            &record.game,
            mistake.index,
            vec![mistake.advice(), mistake.reason()],
        ));
    }
    if let Some(luck) = review.bad_luck {
        blocks.extend(moment(&record.game, luck.index, vec![luck.reason()]));
    }
    blocks.push(Block::Note(words::REVIEW_METHOD.into()));
    sheet(words::REVIEW, blocks)
}

fn plot(review: &Review) -> Plot {
    let mut bars: Vec<(f32, bool)> = review
        .danger
        .iter()
        .map(|&danger| (danger, false))
        .collect();
    for mistake in &review.mistakes {
        bars[review.bar_of(mistake.index)].1 = true;
    }
    let marked = if review.mistakes.is_empty() {
        ""
    } else {
        words::MISTAKES_MARKED
    };
    Plot {
        description: format!("{}. {marked}", Review::danger_caption()),
        bars,
        ends: [1, review.moves].map(|number| words::move_number(words::number(number as u64))),
    }
}

/// The board as it was before the move, and the way back to it.
fn moment(game: &Game, index: usize, lines: Vec<String>) -> [Block; 2] {
    let number = words::number(index as u64 + 1);
    let card = Card {
        board: game.position_after(index).board,
        is_large: true,
        title: words::move_number(&number),
        lines,
        control: None,
    };
    let again = Control::new(words::try_again(number), Action::TryAgain(index));
    [Block::Card(card), Block::Buttons(vec![again])]
}
