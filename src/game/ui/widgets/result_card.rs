//! A game's result, over its board.

use bevy::prelude::*;

use super::painter::{Painter, column, row};
use crate::game::ui::{
    layout::node_at,
    motion,
    page::ResultCard,
    style::{BODY, SMALL, TITLE},
};

impl Painter<'_, '_> {
    pub fn result_card(&mut self, root: Entity, card: &ResultCard, first: usize) {
        let (theme, layout) = (self.style.theme.clone(), *self.style.layout);
        let (ink, side) = (theme.panel.ink, layout.stage.size().min_element());
        let is_roomy = side >= 330.0;
        let frame = Node {
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::Center,
            align_items: AlignItems::Center,
            row_gap: px(if is_roomy { 10 } else { 4 }),
            padding: UiRect::axes(px(side * 0.05), px(6)),
            border: UiRect::all(px(if card.is_won { 3 } else { 0 })),
            border_radius: BorderRadius::all(px(layout.grid().board_radius())),
            ..node_at(layout.stage)
        };
        let edge = theme.highlight.fill;
        let fill = BackgroundColor(theme.panel.fill);
        (self.commands.entity(root)).insert((frame, fill, BorderColor::all(edge), GlobalZIndex(1)));

        let top = match is_roomy {
            true => Node {
                align_items: AlignItems::Center,
                ..column(4.0)
            },
            false => Node {
                column_gap: px(10),
                ..row()
            },
        };
        let top = self.add(root, top);
        let length = side * if is_roomy { 0.24 } else { 0.2 };
        let tile = Node {
            width: px(length),
            height: px(length),
            flex_shrink: 0.0,
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            border_radius: BorderRadius::all(percent(16)),
            ..default()
        };
        let fill = theme.tile(card.highest).fill;
        let tile = self.add(top, (tile, BackgroundColor(fill), motion::settle_in()));
        self.add(tile, self.style.tile_number(card.highest, length));
        if card.is_won {
            let glow = BoxShadow::new(fill.with_alpha(0.45), px(0), px(0), px(2), px(length * 0.2));
            self.commands.entity(tile).insert(glow);
        }
        let title_ink = if card.is_won {
            theme.highlight.fill
        } else {
            ink
        };
        let size = if is_roomy { TITLE + 4.0 } else { BODY + 4.0 };
        self.add(top, self.style.bold(&card.title, size, title_ink));

        let (centred, size) = (
            TextLayout::justify(Justify::Center),
            if is_roomy { BODY } else { SMALL },
        );
        for (line, place) in card.lines.iter().zip(0..) {
            let label = match place {
                0 => self.style.bold(line, size, ink),
                _ => self.style.regular(line, size, ink),
            };
            self.add(root, (label, centred));
        }
        let buttons = Node {
            width: px((side * 0.88).min(320.0)),
            margin: UiRect::top(px(2)),
            ..row()
        };
        let buttons = self.add(root, buttons);
        for (control, index) in card.controls.iter().zip(first..) {
            self.button(buttons, control, index);
        }
    }
}
