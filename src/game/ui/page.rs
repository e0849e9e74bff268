//! What a screen says and offers. Drawing, focus and screen readers all work from this.

use bevy::prelude::*;

use super::icon::Icon;
use crate::{
    game::intent::Intent,
    rules::Board,
    text::{Phrase, words},
};

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Page {
    pub id: PageId,
    /// Counts the pages that were shown before this one.
    pub serial: u32,
    pub kind: PageKind,
    pub title: Phrase,
    pub blocks: Vec<Block>,
    /// What Enter does while no control has the focus.
    pub on_confirm: Option<Intent>,
    pub on_back: Option<Intent>,
}

/// A page stays the same page while its text and its controls change.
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
    /// Its place in [`Page::controls`].
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PageKind {
    /// Buttons beside the board.
    Toolbar,
    /// News in the toolbar's place, so that the board stays in full view.
    Panel,
    /// Fills the window.
    Sheet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// Stays at the top of a sheet while the rest scrolls.
    TitleBar {
        back: Control,
        title: Phrase,
    },
    /// Always in view: under a sheet's title bar, or else in the place of the game's title.
    Alert(Control),
    /// The top of a panel.
    Headline {
        headline: Phrase,
        aside: Phrase,
    },
    Heading(Phrase),
    Text(Phrase),
    Note(Phrase),
    Buttons(Vec<Control>),
    Choice {
        caption: Phrase,
        options: Vec<Control>,
    },
    Slider {
        beside: Control,
        slider: Slider,
    },
    Card(Card),
    /// Side by side.
    Figures(Vec<Captioned>),
    /// One under another.
    Table(Vec<Captioned>),
    /// A button with a value at its side.
    Entry {
        control: Control,
        value: Phrase,
    },
    Plot(Plot),
    /// `share` is from 0 to 1.
    Progress {
        caption: Phrase,
        share: f32,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Screen readers get this even when only the icon shows.
    pub label: Phrase,
    pub icon: Option<Icon>,
    pub shows_label: bool,
    pub emphasis: Emphasis,
    pub is_enabled: bool,
    /// A slider has none, since it is moved and not pressed.
    pub intent: Option<Intent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Primary,
    Warning,
    /// One of a set of options.
    Option {
        is_chosen: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Captioned {
    pub caption: Phrase,
    pub value: Phrase,
}

#[derive(Clone, Debug)]
pub struct Slider {
    pub control: Control,
    pub value: usize,
    pub most: usize,
    pub intent_at: fn(usize) -> Intent,
}

/// A small board beside some lines of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub board: Board,
    pub is_large: bool,
    pub title: Phrase,
    pub lines: Vec<Phrase>,
    /// Makes the whole card a button.
    pub control: Option<Control>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// The plot's caption, which is all that screen readers get.
    pub description: Phrase,
    pub bars: Vec<Bar>,
    /// Captions for the first bar and the last, if there are any.
    pub ends: Vec<Phrase>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bar {
    /// From 0 to 1.
    pub height: f32,
    pub is_marked: bool,
}

impl Control {
    pub fn new(label: impl Into<Phrase>, intent: impl Into<Intent>) -> Self {
        Self {
            label: label.into(),
            icon: None,
            shows_label: true,
            emphasis: Emphasis::Plain,
            is_enabled: true,
            intent: Some(intent.into()),
        }
    }

    pub fn icon(icon: Icon, label: Phrase, intent: impl Into<Intent>) -> Self {
        Self {
            shows_label: false,
            ..Self::new(label, intent).with_icon(icon)
        }
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn primary(self) -> Self {
        Self {
            emphasis: Emphasis::Primary,
            ..self
        }
    }

    pub fn warning(self) -> Self {
        Self {
            emphasis: Emphasis::Warning,
            ..self
        }
    }

    pub fn chosen_if(self, is_chosen: bool) -> Self {
        Self {
            emphasis: Emphasis::Option { is_chosen },
            ..self
        }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Whether a player would take the two for one button, whose label or effect has moved on.
    pub fn is_like(&self, other: &Self) -> bool {
        self.label == other.label || self.intent == other.intent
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

impl Slider {
    pub fn new(label: Phrase, value: usize, most: usize, intent_at: fn(usize) -> Intent) -> Self {
        let control = Control {
            intent: None,
            ..Control::new(label, intent_at(value))
        };
        Self {
            control,
            value,
            most,
            intent_at,
        }
    }
}

/// Functions cannot be compared reliably, and one does not change how the slider looks.
impl PartialEq for Slider {
    fn eq(&self, other: &Self) -> bool {
        (&self.control, self.value, self.most) == (&other.control, other.value, other.most)
    }
}

impl Block {
    pub fn controls(&self) -> Vec<&Control> {
        match self {
            Self::TitleBar { back: control, .. }
            | Self::Alert(control)
            | Self::Entry { control, .. } => vec![control],
            Self::Buttons(controls)
            | Self::Choice {
                options: controls, ..
            } => controls.iter().collect(),
            Self::Slider { beside, slider } => vec![beside, &slider.control],
            Self::Card(card) => card.control.iter().collect(),
            Self::Headline { .. }
            | Self::Heading(_)
            | Self::Text(_)
            | Self::Note(_)
            | Self::Figures(_)
            | Self::Table(_)
            | Self::Plot(_)
            | Self::Progress { .. } => Vec::new(),
        }
    }
}

impl Page {
    /// Its id and its serial are given when it is shown.
    pub fn new(kind: PageKind, title: impl Into<Phrase>, blocks: Vec<Block>) -> Self {
        Self {
            id: PageId::default(),
            serial: 0,
            kind,
            title: title.into(),
            blocks,
            on_confirm: None,
            on_back: None,
        }
    }

    pub fn on_confirm(self, intent: impl Into<Intent>) -> Self {
        Self {
            on_confirm: Some(intent.into()),
            ..self
        }
    }

    pub fn on_back(self, intent: impl Into<Intent>) -> Self {
        Self {
            on_back: Some(intent.into()),
            ..self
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

    /// In reading order.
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
                Block::Slider { slider, .. } if self.id_of(first + 1) == id => Some(slider),
                _ => None,
            })
    }
}
