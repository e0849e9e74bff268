//! The screen in words, for screen readers. Each platform hands it on in its own way.

use bevy::prelude::*;
use serde::Serialize;

use crate::{
    coaching::{Autoplay, Hint},
    notice::Notice,
    rules::{Board, line::tile_value},
    turn::{BoardChange, Milestone},
    view::{board::ShownBoard, header::Scoreboard, layout::Layout},
    widgets::{Block, Control, Controls, Focus, Look, Page, PageKind},
    words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Mirror>()
        .add_systems(Last, (reflect_screen, announce).in_set(MirrorSystems));
}

/// Runs after layout, when every control has its place.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MirrorSystems;

/// Left, top, width and height, in logical pixels.
pub type Area = [f32; 4];

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Mirror {
    pub title: String,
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
    /// The index among the page's controls.
    pub control: Option<usize>,
    pub area: Option<Area>,
    pub is_disabled: bool,
    pub is_chosen: Option<bool>,
    /// A slider's value, and the most that it can be.
    pub range: Option<[usize; 2]>,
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

fn area(rect: Rect) -> Area {
    [rect.min.x, rect.min.y, rect.width(), rect.height()].map(f32::round)
}

fn rows(board: &Board) -> Vec<Vec<String>> {
    let cell = |&exponent: &u8| match exponent {
        0 => words::EMPTY_CELL.to_owned(),
        _ => tile_value(exponent).to_string(),
    };
    let row = |cells: &[u8]| cells.iter().map(cell).collect();
    board.cells().chunks(board.size()).map(row).collect()
}

fn item(role: Role, label: impl Into<String>) -> Item {
    Item {
        role,
        label: label.into(),
        ..default()
    }
}

/// What a block says, apart from its controls.
fn wording(block: &Block) -> Vec<Item> {
    let text = |label: &String| item(Role::Text, label);
    match block {
        Block::TitleBar(_, title) | Block::Heading(title) => vec![item(Role::Heading, title)],
        Block::Headline(headline, aside) => vec![item(Role::Heading, headline), text(aside)],
        Block::Text(words) | Block::Note(words) | Block::Progress(words, _) => vec![text(words)],
        Block::Plot(plot) => vec![text(&plot.description)],
        Block::Figures(figures) | Block::Table(figures) => (figures.iter())
            .map(|(caption, value)| text(&words::captioned(caption, value)))
            .collect(),
        Block::Card(card) if card.control.is_none() => {
            let board: Vec<String> = rows(&card.board).iter().map(|row| row.join(", ")).collect();
            let board = words::captioned(words::BOARD, board.join("; "));
            let lines = card.lines.iter().chain([&board]).map(text);
            [item(Role::Heading, &card.title)]
                .into_iter()
                .chain(lines)
                .collect()
        }
        Block::Buttons(_)
        | Block::Entry(..)
        | Block::Choice(..)
        | Block::Slider(..)
        | Block::Card(_) => Vec::new(),
    }
}

fn reflect_screen(
    (page, focus, notice): (Res<Page>, Res<Focus>, Res<Notice>),
    (board, scoreboard, layout): (Res<ShownBoard>, Res<Scoreboard>, Res<Layout>),
    controls: Controls,
    mut mirror: ResMut<Mirror>,
) {
    let is_sheet = page.kind == PageKind::Sheet;
    let control_item = |block: &Block, control: &Control, index: usize| {
        let range = page.slider(index).map(|slider| [slider.value, slider.most]);
        Item {
            role: range.map_or(Role::Button, |_| Role::Slider),
            label: match block {
                Block::Choice(caption, _) => words::captioned(caption, &control.label),
                Block::Entry(_, value) => words::captioned(&control.label, value),
                _ => control.label.clone(),
            },
            control: Some(index),
            area: controls.area(index).map(area),
            is_disabled: !control.is_enabled,
            is_chosen: match control.look {
                Look::Option(is_chosen) => Some(is_chosen),
                _ => None,
            },
            range,
        }
    };
    let mut items: Vec<Item> = (scoreboard.0.iter().filter(|_| !is_sheet))
        .map(|&(caption, value)| item(Role::Text, words::captioned(caption, words::number(value))))
        .collect();
    for (first, block) in page.numbered_blocks() {
        items.extend(wording(block));
        let numbered = block.controls().into_iter().zip(first..);
        items.extend(numbered.map(|(control, index)| control_item(block, control, index)));
    }
    mirror.set_if_neq(Mirror {
        title: page.title.clone(),
        is_sheet,
        items,
        rows: if is_sheet { Vec::new() } else { rows(&board) },
        board_area: area(layout.board).map(|length| length * layout.scale),
        focus: focus.0,
        notice: notice.text().unwrap_or_default().to_owned(),
        announcement: mirror.announcement.clone(),
    });
}

/// Of several moves in a frame only the last is told, since the others are out of date.
fn announce(
    mut changes: MessageReader<BoardChange>,
    mut milestones: MessageReader<Milestone>,
    (scoreboard, hint, autoplay): (Res<Scoreboard>, Res<Hint>, Res<Autoplay>),
    mut mirror: ResMut<Mirror>,
) {
    let score = words::said_score(words::number(scoreboard.0[0].1));
    let mut sentences = match changes.read().last() {
        // Nobody could listen to that many moves.
        Some(_) if autoplay.pace.is_some() => Vec::new(),
        None | Some(BoardChange::Jumped(_)) => Vec::new(),
        Some(BoardChange::Undone(_)) => vec![words::SAID_UNDONE.into(), score],
        Some(BoardChange::Blocked(_)) => vec![words::SAID_BLOCKED.into()],
        Some(BoardChange::Replaced(_)) => vec![words::SAID_NEW_BOARD.into(), score],
        Some(BoardChange::Played(turn)) => {
            let (tile, size) = (turn.new_tile, turn.before.size());
            let (column, row) = (tile.cell % size + 1, tile.cell / size + 1);
            let new_tile = words::said_new_tile(column, row, tile_value(tile.exponent));
            let merged = |exponent: u8| words::said_merge(tile_value(exponent));
            let merges = turn.merges().into_iter().map(merged);
            merges.chain([new_tile, score]).collect()
        }
    };
    sentences.extend(milestones.read().map(|milestone| match milestone {
        Milestone::Won => words::YOU_WIN.to_owned(),
        Milestone::GameOver => words::GAME_OVER.to_owned(),
    }));
    if let Hint::Shown(direction) = *hint
        && hint.is_changed()
    {
        sentences.push(words::hint_line(direction.name()));
    }
    if !sentences.is_empty() {
        let mut announcement = sentences.join(" ");
        // A live region is only read out when its text changes.
        if announcement == mirror.announcement {
            announcement.push('\u{a0}');
        }
        mirror.announcement = announcement;
    }
}
