//! The page and the board as a list of labelled items.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    game::{
        app::{FrameSystems, Notice, Translator},
        board::{Scoreboard, ShownBoard},
        ui::{
            Block, Captioned, Control, ControlId, Controls, Emphasis, Focus, Layout, Page, PageKind,
        },
    },
    rules::Board,
    text::{Phrase, compose, words},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Narration>()
        .add_systems(Last, narrate.in_set(FrameSystems::Narrate));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Narration {
    /// The page's serial, which changes when another page is shown.
    pub page: u32,
    /// How many screens are open.
    pub depth: usize,
    pub is_sheet: bool,
    pub items: Vec<Item>,
    /// The text of each cell, row by row. A sheet hides the board, and then this is empty.
    pub rows: Vec<Vec<String>>,
    pub board_area: Area,
    pub focus: Option<usize>,
    pub notice: String,
    pub announcement: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    pub role: Role,
    pub label: String,
    pub control: Option<ControlId>,
    pub area: Option<Area>,
    pub is_disabled: bool,
    pub is_chosen: Option<bool>,
    pub range: Option<SliderRange>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    #[default]
    Text,
    Heading,
    Button,
    Slider,
}

/// A rectangle on the screen, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SliderRange {
    pub value: usize,
    pub most: usize,
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        let (corner, size) = (rect.min.round(), rect.size().round());
        Self {
            left: corner.x,
            top: corner.y,
            width: size.x,
            height: size.y,
        }
    }
}

pub fn narrate(
    (page, focus, notice): (Res<Page>, Res<Focus>, Res<Notice>),
    (board, scoreboard, layout): (Res<ShownBoard>, Res<Scoreboard>, Res<Layout>),
    translator: Res<Translator>,
    controls: Controls,
    mut narration: ResMut<Narration>,
) {
    let is_sheet = page.kind == PageKind::Sheet;
    let plain_item = |(role, phrase): (Role, Phrase)| Item {
        role,
        label: translator.say(&phrase),
        ..default()
    };
    let control_item = |block: &Block, control: &Control, id: ControlId| {
        let range = page.slider(id).map(|slider| SliderRange {
            value: slider.value,
            most: slider.most,
        });
        Item {
            role: range.map_or(Role::Button, |_| Role::Slider),
            label: translator.say(&spoken_label(block, control)),
            control: Some(id),
            area: controls.area(id).map(Area::from),
            is_disabled: !control.is_enabled,
            is_chosen: match control.emphasis {
                Emphasis::Option { is_chosen } => Some(is_chosen),
                Emphasis::Quiet
                | Emphasis::Plain
                | Emphasis::Primary
                | Emphasis::Warning
                | Emphasis::Tile(_) => None,
            },
            range,
        }
    };
    let scores = scoreboard
        .figures()
        .into_iter()
        .filter(|_| page.kind.is_docked());
    let mut items: Vec<Item> = scores
        .map(|figure| plain_item((Role::Text, figure.into())))
        .collect();
    for (first, block) in page.numbered_blocks() {
        items.extend(wording(block).into_iter().map(plain_item));
        let numbered = block.controls().into_iter().zip(first..);
        items.extend(
            numbered.map(|(control, index)| control_item(block, control, page.id_of(index))),
        );
    }
    let say_row = |row: Vec<Phrase>| row.iter().map(|cell| translator.say(cell)).collect();
    let announcement = narration.announcement.clone();
    narration.set_if_neq(Narration {
        page: page.serial,
        depth: page.id.depth,
        is_sheet,
        items,
        rows: rows(&board).filter(|_| !is_sheet).map(say_row).collect(),
        board_area: Rect::from_corners(
            layout.board.min * layout.scale,
            layout.board.max * layout.scale,
        )
        .into(),
        focus: focus.0,
        notice: notice
            .phrase()
            .map(|phrase| translator.say(phrase))
            .unwrap_or_default(),
        announcement,
    });
}

fn rows(board: &Board) -> impl Iterator<Item = Vec<Phrase>> {
    let cell = |value: u64| {
        if value == 0 {
            words::EMPTY_CELL
        } else {
            Phrase::verbatim(value)
        }
    };
    (0..board.size()).map(move |row| {
        board
            .values()
            .skip(row * board.columns())
            .take(board.columns())
            .map(cell)
            .collect()
    })
}

/// A control's label, with what a sighted player reads beside it.
fn spoken_label(block: &Block, control: &Control) -> Phrase {
    match block {
        Block::Choice { caption, .. } => {
            Captioned::new(caption.clone(), control.label.clone()).into()
        }
        Block::Entry { value, .. } => Captioned::new(control.label.clone(), value.clone()).into(),
        Block::ListItem(item) => {
            let facts = compose::list(item.badge.iter().chain([&item.detail]).cloned());
            Captioned::new(control.label.clone(), facts.unwrap_or(words::ELLIPSIS)).into()
        }
        _ => control.label.clone(),
    }
}

/// What a block says, apart from its controls.
fn wording(block: &Block) -> Vec<(Role, Phrase)> {
    let heading = |phrase: &Phrase| (Role::Heading, phrase.clone());
    let text = |phrase: &Phrase| (Role::Text, phrase.clone());
    match block {
        Block::TitleBar { title, aside, .. } => [heading(title)]
            .into_iter()
            .chain(aside.iter().map(text))
            .collect(),
        Block::Heading(title) => vec![heading(title)],
        Block::Comment(comment) => vec![heading(&comment.heading), text(&comment.text)],
        Block::Headline {
            headline, aside, ..
        } => vec![heading(headline), text(aside)],
        Block::Text(phrase)
        | Block::Note(phrase)
        | Block::Progress {
            caption: phrase, ..
        } => vec![text(phrase)],
        Block::Picture { caption, .. } => vec![text(caption)],
        Block::Result(card) => [heading(&card.title)]
            .into_iter()
            .chain(card.lines.iter().map(text))
            .collect(),
        Block::Plot(plot) => vec![text(&plot.description)],
        Block::Figures(figures) | Block::Table(figures) => figures
            .iter()
            .map(|figure| (Role::Text, figure.clone().into()))
            .collect(),
        Block::Card(card) if card.control.is_none() => {
            let board = rows(&card.board)
                .filter_map(compose::list)
                .reduce(|first, next| words::BoardRows { first, next }.into());
            let board = board.map(|rows| Captioned::new(words::BOARD, rows).into());
            [heading(&card.title), text(&card.badge.0)]
                .into_iter()
                .chain(card.lines.iter().chain(&board).map(text))
                .collect()
        }
        Block::Alert(_)
        | Block::Buttons(_)
        | Block::Entry { .. }
        | Block::Choice { .. }
        | Block::NextColumn
        | Block::Calendar(_)
        | Block::CardRow { .. }
        | Block::UnseenRows(_)
        | Block::Scrubber(_)
        | Block::ListItem(_)
        | Block::Card(_) => Vec::new(),
    }
}
