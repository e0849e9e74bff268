//! Short ways to build the pages and blocks that many screens use.

use bevy::prelude::*;

use super::{
    control::Control,
    icon::Icon,
    page::{Block, Comment, Page, PageKind},
    screens::{Navigate, Open},
    style::Tone,
};
use crate::{
    game::core::*,
    rules::{Size, size::SIDES},
    text::{Phrase, words},
};

/// A page that fills the window, under a title bar with Back.
pub fn sheet(title: impl Into<Phrase>, body: impl IntoIterator<Item = Block>) -> Page {
    titled(PageKind::Sheet, title.into(), None, body)
}

/// A page around the board, with a line under its title.
pub fn study(
    title: impl Into<Phrase>,
    aside: impl Into<Phrase>,
    body: impl IntoIterator<Item = Block>,
) -> Page {
    titled(PageKind::Study, title.into(), Some(aside.into()), body)
}

fn titled(
    kind: PageKind,
    title: Phrase,
    aside: Option<Phrase>,
    body: impl IntoIterator<Item = Block>,
) -> Page {
    let bar = Block::TitleBar {
        back: Control::icon(Icon::Back, words::BACK, Navigate::Back),
        title: title.clone(),
        aside,
    };
    Page::new(kind, title, [bar].into_iter().chain(body).collect()).on_back(Navigate::Back)
}

pub fn comment(heading: impl Into<Phrase>, text: impl Into<Phrase>, tone: Tone) -> Block {
    Block::Comment(Comment {
        heading: heading.into(),
        text: text.into(),
        tone,
    })
}

/// A button that opens a screen.
pub fn link<S>(label: impl Into<Phrase>, screen: S) -> Control
where
    Open<S>: Action,
{
    Control::new(label, Open(screen))
}

pub fn buttons(controls: impl IntoIterator<Item = Control>) -> Block {
    Block::Buttons(controls.into_iter().collect())
}

/// A row with one plain button.
pub fn button(label: impl Into<Phrase>, intent: impl Into<Intent>) -> Block {
    buttons([Control::new(label, intent)])
}

/// A row of buttons under a caption.
pub fn group(caption: impl Into<Phrase>, controls: impl IntoIterator<Item = Control>) -> Block {
    Block::Choice {
        caption: caption.into(),
        options: controls.into_iter().collect(),
    }
}

/// A row of labelled values, of which one is chosen.
pub fn choice<T: Copy + PartialEq, I: Into<Intent>>(
    caption: impl Into<Phrase>,
    options: impl IntoIterator<Item = (T, Phrase)>,
    chosen: T,
    choose: impl Fn(T) -> I,
) -> Block {
    let option = |(value, label)| Control::new(label, choose(value)).chosen_if(value == chosen);
    group(caption, options.into_iter().map(option))
}

/// The choice of rows, and of columns.
pub fn sides<I: Into<Intent>>(size: Size, choose: impl Fn(Size) -> I) -> [Block; 2] {
    let option = |side: usize, other: Option<Size>| {
        let control = Control::new(side, choose(other.unwrap_or(size)));
        control
            .chosen_if(other == Some(size))
            .enabled_if(other.is_some())
    };
    [
        group(
            words::SIZE_ROWS,
            SIDES.map(|rows| option(rows, Size::new(rows, size.columns()))),
        ),
        group(
            words::SIZE_COLUMNS,
            SIDES.map(|columns| option(columns, Size::new(size.rows(), columns))),
        ),
    ]
}

/// A progress bar. It moves in whole percents, so the page is not drawn again for less.
pub fn progress<P: Into<Phrase>>(share: f32, caption: impl Fn(u8) -> P) -> Block {
    let percent = (share * 100.0) as u8;
    Block::Progress {
        caption: caption(percent).into(),
        share: f32::from(percent) / 100.0,
    }
}

pub fn cancel() -> Control {
    Control::new(words::CANCEL, Navigate::Back)
}

/// A page in the toolbar's place, with a headline and a row of buttons. Enter presses the `main` one.
pub fn panel(
    headline: Phrase,
    aside: Phrase,
    is_won: bool,
    main: Control,
    others: impl IntoIterator<Item = Control>,
) -> Page {
    let (title, on_confirm) = (headline.clone(), main.intent.clone());
    let blocks = vec![
        Block::Headline {
            headline,
            aside,
            is_won,
        },
        buttons([main.primary()].into_iter().chain(others)),
    ];
    Page {
        on_confirm,
        ..Page::new(PageKind::Panel, title, blocks)
    }
}
