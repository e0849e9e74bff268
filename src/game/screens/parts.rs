//! What many screens are made of.

use crate::{
    game::{
        intent::Intent,
        navigation::{Navigate, Screen},
        ui::{Block, Control, Icon, Page, PageKind},
    },
    text::{Phrase, words},
};

pub fn sheet(title: impl Into<Phrase>, body: impl IntoIterator<Item = Block>) -> Page {
    let (back, title) = (
        Control::icon(Icon::Back, words::BACK, Navigate::Back),
        title.into(),
    );
    let blocks = [Block::TitleBar {
        back,
        title: title.clone(),
    }]
    .into_iter()
    .chain(body);
    Page::new(PageKind::Sheet, title, blocks.collect()).on_back(Navigate::Back)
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

/// It moves in whole percents, so the page is not drawn again for less.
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
