//! A page is what a screen says and offers, as plain data. Drawing, the focus and screen readers all work from it.

use bevy::prelude::*;

use super::{
    control::{Control, Slider},
    style::Tone,
};
use crate::{
    game::core::*,
    rules::{Board, Direction},
    text::{Phrase, words},
};

/// The page on show.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Page {
    pub id: PageId,
    /// The number of pages that were shown before this one.
    pub serial: u32,
    pub kind: PageKind,
    pub title: Phrase,
    pub blocks: Vec<Block>,
    /// What Enter does while no control has the focus.
    pub on_confirm: Option<Intent>,
    /// What Esc does.
    pub on_back: Option<Intent>,
    /// Moves are being made without the player, so they are quieter and the screen is kept on.
    pub plays_itself: bool,
    /// The arrow keys do not play on this page's board, so they leave the focus where it is.
    pub keeps_focus: bool,
    /// Screen readers say the line under the title whenever it changes.
    pub announces_aside: bool,
    /// The page is a study with so much to show that the board should be smaller.
    pub is_long: bool,
}

/// Tells pages apart. A page stays the same page while its text and its controls change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PageId {
    pub name: &'static str,
    /// How many screens are open.
    pub depth: usize,
}

/// A control of one showing of a page. A press that arrives after its page has gone does nothing.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ControlId {
    pub page: u32,
    /// The control's place in [`Page::controls`].
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    /// Buttons beside the board.
    Toolbar,
    /// News in the toolbar's place, so that the board stays in full view.
    Panel,
    /// A page that takes all the room around the board, and scrolls within it.
    Study,
    /// A page that covers the board. In a large window it is a dialog, and otherwise it fills the window.
    Sheet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// Back and the title, which stay at the top while the rest scrolls.
    TitleBar {
        back: Control,
        title: Phrase,
        aside: Option<Phrase>,
    },
    /// A button that is always in view: under a sheet's title bar, or else in the place of the game's title.
    Alert(Control),
    /// The top of a panel.
    Headline {
        headline: Phrase,
        aside: Phrase,
        is_won: bool,
    },
    /// A time with some short lines under it, in the place of the game's title.
    Clock(Phrase, Vec<Phrase>),
    /// How a game ended, under its last board.
    Result(GameResult),
    /// A row of buttons under the board in play.
    UnderBoard(Vec<Control>),
    /// What follows stands beside what came before, in a window that is wide enough.
    NextColumn,
    Heading(Phrase),
    Text(Phrase),
    Note(Phrase),
    Buttons(Vec<Control>),
    Choice {
        caption: Phrase,
        options: Vec<Control>,
    },
    Scrubber(Scrubber),
    Comment(Comment),
    ListItem(ListItem),
    /// Items to compare. Under a board they stand side by side, with their details below them.
    Comparison(Vec<ListItem>),
    Card(Card),
    /// A row of a long list, of a fixed height, with room for `across` cards.
    CardRow {
        cards: Vec<Card>,
        across: usize,
    },
    /// The room of this many such rows, which are too far from the view to be drawn.
    UnseenRows(usize),
    Picture(Picture),
    /// Numbers with captions, side by side.
    Numbers(Vec<Captioned>),
    /// Values with captions, one under another.
    Table(Vec<Captioned>),
    /// A button with a value at its side.
    Entry {
        control: Control,
        value: Phrase,
    },
    Calendar(Calendar),
    Plot(Plot),
    /// A bar that is filled up to `share`, which is from 0 to 1.
    Progress {
        caption: Phrase,
        share: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Captioned {
    pub caption: Phrase,
    pub value: Phrase,
}

/// A board, and perhaps a move and what it makes of that board.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub before: Board,
    pub after: Option<(Direction, Board)>,
    pub caption: Phrase,
}

/// A plot that is also a slider.
#[derive(Clone, Debug, PartialEq)]
pub struct Scrubber {
    pub slider: Slider,
    pub caption: Option<Phrase>,
    /// The height of each bar, from 0 to 1.
    pub heights: Vec<f32>,
    /// Dots, at some of the slider's values.
    pub marks: Vec<(usize, Tone)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comment {
    pub heading: Phrase,
    pub text: Phrase,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// The sentence that says why the game was lost.
    pub cause: Phrase,
    pub facts: Option<Phrase>,
    pub controls: Vec<Control>,
}

/// A wide button with a second line.
#[derive(Clone, Debug, PartialEq)]
pub struct ListItem {
    pub control: Control,
    pub badge: Option<Phrase>,
    /// A number that follows the badge.
    pub figure: Option<Phrase>,
    pub detail: Phrase,
    pub tone: Tone,
}

/// A small board beside some lines of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub board: Board,
    pub title: Phrase,
    pub badge: (Phrase, Tone),
    pub lines: Vec<Phrase>,
    /// A control that makes the whole card a button.
    pub control: Option<Control>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// The plot's caption, which is all that screen readers get.
    pub description: Phrase,
    /// The height of each bar, from 0 to 1.
    pub heights: Vec<f32>,
    /// Captions for the first bar and the last, if there are any.
    pub ends: Vec<Phrase>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Calendar {
    pub weekdays: Vec<Phrase>,
    /// The weekday of the month's first day, counted from 0 for Monday.
    pub first_weekday: usize,
    pub days: Vec<CalendarDay>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CalendarDay {
    /// The day's button, whose label is spoken and not drawn.
    pub control: Control,
    pub number: Phrase,
    pub note: Option<Phrase>,
}

impl ListItem {
    pub fn new(control: Control, detail: Phrase) -> Self {
        Self {
            control,
            badge: None,
            figure: None,
            detail,
            tone: Tone::Plain,
        }
    }
}

impl Captioned {
    pub fn new(caption: impl Into<Phrase>, value: impl Into<Phrase>) -> Self {
        Self {
            caption: caption.into(),
            value: value.into(),
        }
    }
}

impl From<Captioned> for Phrase {
    fn from(Captioned { caption, value }: Captioned) -> Self {
        words::Captioned { caption, value }.into()
    }
}

impl PageKind {
    /// Whether the page stands in the small space beside the scores.
    pub fn is_docked(self) -> bool {
        matches!(self, Self::Toolbar | Self::Panel)
    }
}

impl Block {
    pub fn controls(&self) -> Vec<&Control> {
        match self {
            Self::TitleBar { back: control, .. }
            | Self::Alert(control)
            | Self::ListItem(ListItem { control, .. })
            | Self::Entry { control, .. } => vec![control],
            Self::Buttons(controls)
            | Self::UnderBoard(controls)
            | Self::Result(GameResult { controls, .. })
            | Self::Choice {
                options: controls, ..
            } => controls.iter().collect(),
            Self::Comparison(items) => items.iter().map(|item| &item.control).collect(),
            Self::Scrubber(scrubber) => vec![&scrubber.slider.control],
            Self::Calendar(month) => month.days.iter().map(|day| &day.control).collect(),
            Self::Card(card) => card.control.iter().collect(),
            Self::CardRow { cards, .. } => cards.iter().flat_map(|card| &card.control).collect(),
            Self::Headline { .. }
            | Self::Clock(..)
            | Self::NextColumn
            | Self::UnseenRows(_)
            | Self::Picture(_)
            | Self::Comment(_)
            | Self::Heading(_)
            | Self::Text(_)
            | Self::Note(_)
            | Self::Numbers(_)
            | Self::Table(_)
            | Self::Plot(_)
            | Self::Progress { .. } => Vec::new(),
        }
    }
}

impl Page {
    /// A page gets its id and its serial later, when it is shown.
    pub fn new(kind: PageKind, title: impl Into<Phrase>, blocks: Vec<Block>) -> Self {
        Self {
            id: PageId::default(),
            serial: 0,
            kind,
            title: title.into(),
            blocks,
            on_confirm: None,
            on_back: None,
            plays_itself: false,
            keeps_focus: false,
            announces_aside: false,
            is_long: false,
        }
    }

    /// Adds blocks at the end.
    pub fn and(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.blocks.extend(blocks);
        self
    }

    pub fn on_confirm(mut self, intent: impl Into<Intent>) -> Self {
        self.on_confirm = Some(intent.into());
        self
    }

    pub fn on_back(mut self, intent: impl Into<Intent>) -> Self {
        self.on_back = Some(intent.into());
        self
    }

    /// Gives a study more room, at the board's cost.
    pub fn long(mut self) -> Self {
        self.is_long = true;
        self
    }

    /// The layout that the page needs.
    pub fn arrangement(&self) -> Arrangement {
        let is_long = self.is_long;
        let has_result = (self.blocks.iter()).any(|block| matches!(block, Block::Result(_)));
        match self.kind {
            PageKind::Study => Arrangement::Study { is_long },
            _ if has_result => Arrangement::Result,
            _ => Arrangement::Play,
        }
    }

    /// Each block, with the index of its first control.
    pub fn numbered_blocks(&self) -> impl Iterator<Item = (usize, &Block)> {
        self.blocks.iter().scan(0, |next, block| {
            let first = *next;
            *next += block.controls().len();
            Some((first, block))
        })
    }

    /// The page's controls, in reading order.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.blocks.iter().flat_map(Block::controls)
    }

    pub fn id_of(&self, index: usize) -> ControlId {
        ControlId {
            page: self.serial,
            index,
        }
    }

    pub fn control(&self, id: ControlId) -> Option<&Control> {
        self.controls()
            .nth(id.index)
            .filter(|_| id.page == self.serial)
    }

    /// What pressing a control asks for.
    pub fn intent_of(&self, id: ControlId) -> Option<Intent> {
        self.control(id)
            .filter(|control| control.is_enabled)?
            .intent
            .clone()
    }

    pub fn slider(&self, id: ControlId) -> Option<&Slider> {
        self.numbered_blocks()
            .find_map(|(first, block)| match block {
                Block::Scrubber(scrubber) if self.id_of(first) == id => Some(&scrubber.slider),
                _ => None,
            })
    }
}
