//! A game's result, over its board.

use super::painter::*;

impl Painter<'_, '_> {
    pub fn result_card(&mut self, root: Entity, card: &ResultCard, first: usize) {
        let (theme, layout) = (self.style.theme.clone(), *self.style.layout);
        let (ink, gold) = (theme.panel.ink, theme.highlight.fill);
        let side = layout.stage.size().min_element();
        let (gap, top, tile_share, title_size, line_size) = match side >= 330.0 {
            true => (10, column(4.0), 0.24, TITLE + 4.0, BODY),
            false => (4, row().gap(10.0), 0.2, BODY + 4.0, SMALL),
        };
        let frame = Node {
            row_gap: px(gap),
            padding: UiRect::axes(px(side * 0.05), px(6)),
            border: UiRect::all(px(if card.is_won { 3 } else { 0 })),
            ..column_at(layout.stage).rounded(layout.grid().board_radius())
        };
        let paint = (BackgroundColor(theme.panel.fill), BorderColor::all(gold));
        (self.commands.entity(root)).insert((frame.centred(), paint, GlobalZIndex(1)));

        let top = self.add(root, top.aligned(AlignItems::Center));
        let (length, fill) = (side * tile_share, theme.tile(card.highest).fill);
        let tile = node().sized(px(length), px(length)).unshrunk().centred();
        let tile = tile.with(|it| it.border_radius = BorderRadius::all(percent(16)));
        let tile = self.add(top, (tile, BackgroundColor(fill), settle_in()));
        self.add(tile, self.style.tile_number(card.highest, length));
        if card.is_won {
            let glow = BoxShadow::new(fill.with_alpha(0.45), px(0), px(0), px(2), px(length * 0.2));
            self.commands.entity(tile).insert(glow);
        }
        let title_ink = if card.is_won { gold } else { ink };
        self.bold(top, &card.title, title_size, title_ink);

        for (line, place) in card.lines.iter().zip(0..) {
            let line = match place {
                0 => self.style.bold(line, line_size, ink),
                _ => self.style.regular(line, line_size, ink),
            };
            self.add(root, (line, TextLayout::justify(Justify::Center)));
        }
        let buttons = row().with(|it| it.width = px((side * 0.88).min(320.0)));
        let buttons = self.add(root, buttons.margin(UiRect::top(px(2))));
        for (control, index) in card.controls.iter().zip(first..) {
            self.button(buttons, control, index);
        }
    }
}
