//! What many screens are made of.

use crate::{
    game::{
        app::{Intent, Navigate, Screen, Source},
        history::{Share, ShareFormat, Shared},
        ui::{Block, Captioned, Comment, Control, Icon, Page, PageKind, Tone},
    },
    rules::{Size, size::SIDES},
    storage::Splits,
    text::{Phrase, games, words},
};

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
pub fn link(label: impl Into<Phrase>, screen: Screen) -> Control {
    Control::new(label, Navigate::Open(screen))
}

pub fn buttons(controls: impl IntoIterator<Item = Control>) -> Block {
    Block::Buttons(controls.into_iter().collect())
}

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

/// The times of the last few big tiles, if there are any.
pub fn splits(heading: Phrase, splits: Splits) -> Vec<Block> {
    const MOST_TIMES: usize = 4;
    let time = |(tile, time)| Captioned::new(Phrase::verbatim(tile), games::duration(time));
    let mut times = Vec::from_iter(splits.iter().map(time));
    times.drain(..times.len().saturating_sub(MOST_TIMES));
    match times.is_empty() {
        true => Vec::new(),
        false => vec![Block::Heading(heading), Block::Figures(times)],
    }
}

/// A progress bar. It moves in whole percents, so the page is not drawn again for less.
pub fn progress<P: Into<Phrase>>(share: f32, caption: impl Fn(u8) -> P) -> Block {
    let percent = (share * 100.0) as u8;
    Block::Progress {
        caption: caption(percent).into(),
        share: f32::from(percent) / 100.0,
    }
}

/// The button that shares a game as the answer to its challenge.
pub fn send_back(source: Source) -> Control {
    let (what, format) = (Shared::Challenge, ShareFormat::Main);
    Control::new(
        words::SEND_BACK,
        Share {
            source,
            what,
            format,
        },
    )
}

pub fn cancel() -> Control {
    Control::new(words::CANCEL, Navigate::Back)
}
