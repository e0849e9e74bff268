//! Small boards: on a card beside some lines of text, and in a picture of a move.

use bevy::prelude::*;

use super::painter::{BLOCK_GAP, Painter, boxed, column, row};
use crate::{
    game::ui::{
        icon::Icon,
        layout::{node_at, place_of, rect},
        page::Card,
        style::{BODY, HEADING, SMALL},
    },
    rules::{Board, Direction},
    text::Phrase,
};

/// The distance from the top of one row of cards to the top of the next.
pub const CARD_ROW_PITCH: f32 = 124.0;
const LARGE_SIDE: f32 = 124.0;
const SMALL_SIDE: f32 = 92.0;
/// On a smaller tile, the colour says more than a number could.
const SMALLEST_NUMBERED_TILE: f32 = 13.0;

impl Painter<'_, '_> {
    pub fn card_row(&mut self, parent: Entity, cards: &[Card], across: usize, first: usize) {
        let line = Node {
            height: px(CARD_ROW_PITCH - BLOCK_GAP),
            column_gap: px(BLOCK_GAP),
            ..default()
        };
        let line = self.add(parent, line);
        for place in 0..across {
            let cell = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                min_width: px(0),
                ..column(0.0)
            };
            let cell = self.add(line, cell);
            if let Some(card) = cards.get(place) {
                self.card(cell, card, first + place);
            }
        }
    }

    /// Less the gap that it brings itself.
    pub fn unseen_rows(&mut self, root: Entity, rows: usize) {
        self.commands.entity(root).insert(Node {
            height: px(rows as f32 * CARD_ROW_PITCH),
            margin: UiRect::bottom(px(-BLOCK_GAP)),
            flex_shrink: 0.0,
            ..default()
        });
    }

    pub fn picture(
        &mut self,
        parent: Entity,
        before: &Board,
        after: Option<(Direction, Board)>,
        caption: &Phrase,
    ) {
        let theme = self.style.theme.clone();
        let frame = self.add(
            parent,
            (boxed(column(8.0)), BackgroundColor(theme.surface.fill)),
        );
        let line = Node {
            justify_content: JustifyContent::Center,
            column_gap: px(10),
            ..row()
        };
        let line = self.add(frame, line);
        self.small_board(line, before, if after.is_some() { 108.0 } else { 150.0 });
        if let Some((direction, after)) = after {
            let arrow = self.icons.node(Icon::Arrow(direction), theme.accent.fill);
            self.add(line, arrow);
            self.small_board(line, &after, 108.0);
        }
        self.add(frame, self.style.regular(caption, BODY, theme.surface.ink));
    }

    pub fn card(&mut self, parent: Entity, card: &Card, index: usize) {
        let theme = self.style.theme.clone();
        let node = Node {
            column_gap: px(12),
            flex_grow: 1.0,
            min_height: px(0),
            ..boxed(row())
        };
        let frame = self.add(parent, (node, BackgroundColor(theme.surface.fill)));
        if let Some(control) = &card.control {
            let control = self.control(control, index);
            self.commands.entity(frame).insert(control);
        }

        self.small_board(
            frame,
            &card.board,
            if card.control.is_none() {
                LARGE_SIDE
            } else {
                SMALL_SIDE
            },
        );
        let words = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            align_items: AlignItems::Start,
            // Its own height can be measured as if it had no width, which would put it above the card.
            align_self: AlignSelf::Stretch,
            justify_content: JustifyContent::Center,
            ..column(0.0)
        };
        let words = self.add(frame, words);
        // A card in a list has a fixed height, with room for only its last line to wrap.
        let is_listed = card.control.is_some();
        let write = |painter: &mut Self, parent: Entity, label, is_last: bool| match is_listed
            && !is_last
        {
            true => painter.one_line(parent, label, 0.0),
            false => {
                let wrapping = TextLayout::linebreak(LineBreak::WordOrCharacter);
                painter.add(
                    parent,
                    (
                        label,
                        wrapping,
                        Node {
                            max_width: percent(100),
                            ..default()
                        },
                    ),
                );
            }
        };
        let top = Node {
            width: percent(100),
            justify_content: JustifyContent::SpaceBetween,
            flex_wrap: if is_listed {
                FlexWrap::NoWrap
            } else {
                FlexWrap::Wrap
            },
            row_gap: px(0),
            ..row()
        };
        let (top, (badge, tone)) = (self.add(words, top), &card.badge);
        let title = self.style.bold(&card.title, HEADING, theme.surface.ink);
        write(self, top, title, false);
        let badge = self.style.bold(badge, SMALL, theme.toned(*tone));
        write(self, top, badge, false);
        for (line, number) in card.lines.iter().zip(1..) {
            let line = self.style.regular(line, SMALL, theme.quiet_ink);
            write(self, words, line, number == card.lines.len());
        }
    }

    /// `side` is the longer one.
    pub fn small_board(&mut self, frame: Entity, tiles: &Board, side: f32) {
        let (theme, size) = (self.style.theme.clone(), tiles.dimensions());
        let count = size.longer_side() as f32;
        let snap = |length: f32| (length * self.style.layout.density).round().max(1.0);
        let gap = snap(side / 11.0 / count) / self.style.layout.density;
        let pitch = snap((side - 2.0 * gap) / count) / self.style.layout.density;
        let (tile, length) = (pitch - gap, |cells: usize| pitch * cells as f32 + 2.0 * gap);
        let spare = |cells: usize| px((length(size.longer_side()) - length(cells)) / 2.0);
        let board = Node {
            width: px(length(size.columns())),
            height: px(length(size.rows())),
            // It takes the room of a square, so that what stands beside it lines up.
            margin: UiRect::axes(spare(size.columns()), spare(size.rows())),
            flex_shrink: 0.0,
            border_radius: BorderRadius::all(px(7)),
            ..default()
        };
        let board = self.add(frame, (board, BackgroundColor(theme.board)));
        for (cell, &exponent) in tiles.cells().iter().enumerate() {
            let node = Node {
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                border_radius: BorderRadius::all(percent(18)),
                ..node_at(rect(place_of(cell, size) * pitch + gap * 1.5, tile, tile))
            };
            let fill = match exponent {
                // A board with no tile is the picture of a size, whose cells must stand out.
                0 if tiles.highest() == 0 => theme.tile(2).fill,
                0 => theme.cell,
                _ => theme.tile(exponent).fill,
            };
            let square = self.add(board, (node, BackgroundColor(fill)));
            if exponent != 0 && tile >= SMALLEST_NUMBERED_TILE {
                self.add(square, self.style.tile_number(exponent, tile * 1.1));
            }
        }
    }
}
