//! A small board beside some lines of text.

use bevy::prelude::*;

use super::{
    layout::{node_at, place_of, rect},
    page::Card,
    painter::{Painter, boxed, column, row},
    style::{HEADING, SMALL},
};
use crate::rules::Board;

const LARGE_SIDE: f32 = 132.0;
const SMALL_SIDE: f32 = 84.0;
/// On a smaller tile, the colour says more than a number could.
const SMALLEST_NUMBERED_TILE: f32 = 13.0;

impl Painter<'_, '_> {
    pub fn card(&mut self, parent: Entity, card: &Card, index: usize) {
        let theme = self.style.theme.clone();
        let node = Node {
            column_gap: px(12),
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
            if card.is_large {
                LARGE_SIDE
            } else {
                SMALL_SIDE
            },
        );
        let words = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            ..column(3.0)
        };
        let words = self.add(frame, words);
        let wrapping = TextLayout::linebreak(LineBreak::WordOrCharacter);
        self.add(
            words,
            (
                self.style.bold(&card.title, HEADING, theme.surface.ink),
                wrapping,
            ),
        );
        for line in &card.lines {
            self.add(
                words,
                (self.style.regular(line, SMALL, theme.surface.ink), wrapping),
            );
        }
    }

    fn small_board(&mut self, frame: Entity, tiles: &Board, side: f32) {
        let (theme, size) = (self.style.theme.clone(), tiles.size());
        let snap = |length: f32| (length * self.style.layout.density).round().max(1.0);
        let gap = snap(side / 11.0 / size as f32) / self.style.layout.density;
        let pitch = snap((side - 2.0 * gap) / size as f32) / self.style.layout.density;
        let (tile, side) = (pitch - gap, pitch * size as f32 + 2.0 * gap);
        let board = Node {
            width: px(side),
            height: px(side),
            flex_shrink: 0.0,
            align_self: AlignSelf::Start,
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
