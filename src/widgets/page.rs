//! What a screen says and offers. Drawing, focus and screen readers all work from this.

use bevy::prelude::*;

use super::Icon;
use crate::{
    action::{Action, ViewerAction},
    rules::Board,
};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub kind: PageKind,
    pub title: String,
    /// A sheet's first block is its title bar, which stays while the rest scrolls.
    pub blocks: Vec<Block>,
    /// What Enter does while no control has the focus.
    pub on_confirm: Action,
    pub on_back: Action,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PageKind {
    /// Buttons beside the board.
    #[default]
    Toolbar,
    /// News in the toolbar's place, so that the board stays in full view.
    Panel,
    /// Fills the window.
    Sheet,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// The way back, and the sheet's title.
    TitleBar(Control, String),
    /// A panel's headline, and a few words beside it.
    Headline(String, String),
    Heading(String),
    Text(String),
    Note(String),
    Buttons(Vec<Control>),
    /// Buttons under a caption.
    Choice(String, Vec<Control>),
    /// A button beside a bar to drag.
    Slider(Control, Slider),
    Card(Card),
    /// Captions and their values, side by side.
    Figures(Vec<(String, String)>),
    /// Captions and their values, one under another.
    Table(Vec<(String, String)>),
    /// A button with a value at its side.
    Entry(Control, String),
    Plot(Plot),
    /// A caption, and a share from 0 to 1.
    Progress(String, f32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Screen readers get this even when only the icon shows.
    pub label: String,
    pub icon: Option<Icon>,
    pub shows_label: bool,
    pub look: Look,
    pub is_enabled: bool,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Primary,
    /// One of a set of options, and whether it is the chosen one.
    Option(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    pub control: Control,
    pub value: usize,
    pub most: usize,
}

/// A small board beside some lines of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub board: Board,
    pub is_large: bool,
    pub title: String,
    pub lines: Vec<String>,
    /// Makes the whole card a button.
    pub control: Option<Control>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    /// The plot's caption, which is all that screen readers get.
    pub description: String,
    /// Each bar's height from 0 to 1, and whether it is marked.
    pub bars: Vec<(f32, bool)>,
    /// Captions for the two ends.
    pub ends: [String; 2],
}

impl Control {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        Self {
            label: label.into(),
            icon: None,
            shows_label: true,
            look: Look::Plain,
            is_enabled: true,
            action,
        }
    }

    pub fn icon(icon: Icon, label: impl Into<String>, action: Action) -> Self {
        Self {
            shows_label: false,
            ..Self::new(label, action).with_icon(icon)
        }
    }

    pub fn with_icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn primary(mut self) -> Self {
        self.look = Look::Primary;
        self
    }

    pub fn chosen_if(mut self, is_chosen: bool) -> Self {
        self.look = Look::Option(is_chosen);
        self
    }

    pub fn enabled_if(mut self, is_enabled: bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }
}

impl Slider {
    pub fn action_at(&self, fraction: f32) -> Action {
        Action::Viewer(ViewerAction::Seek(
            (f64::from(fraction) * self.most as f64).round() as usize,
        ))
    }
}

impl Block {
    pub fn controls(&self) -> Vec<&Control> {
        match self {
            Self::TitleBar(control, _) | Self::Entry(control, _) => vec![control],
            Self::Buttons(controls) | Self::Choice(_, controls) => controls.iter().collect(),
            Self::Slider(beside, slider) => vec![beside, &slider.control],
            Self::Card(card) => card.control.iter().collect(),
            _ => Vec::new(),
        }
    }
}

impl Page {
    /// Each block, with the index of its first control.
    pub fn numbered_blocks(&self) -> impl Iterator<Item = (usize, &Block)> {
        self.blocks.iter().scan(0, |next, block| {
            let first = *next;
            *next += block.controls().len();
            Some((first, block))
        })
    }

    /// In reading order. A control's index is its place here.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.blocks.iter().flat_map(Block::controls)
    }

    pub fn action_of(&self, index: usize) -> Action {
        let control = self.controls().nth(index).filter(|c| c.is_enabled);
        control.map_or(Action::Nothing, |control| control.action.clone())
    }

    pub fn slider(&self, index: usize) -> Option<&Slider> {
        self.numbered_blocks().find_map(|numbered| match numbered {
            (first, Block::Slider(_, slider)) if first + 1 == index => Some(slider),
            _ => None,
        })
    }
}
