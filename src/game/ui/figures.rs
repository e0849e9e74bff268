//! Numbers in boxes, and plots.

use bevy::prelude::*;

use super::{
    layout::node_at,
    page::{Bar, Captioned, Plot},
    painter::{GAP, Painter, boxed, column, row},
    style::{HEADLINE, SMALL},
};

/// What a row's numbers have between them in the narrowest window, in units.
const ROOM_FOR_NUMBERS: f32 = 250.0;

impl Painter<'_, '_> {
    pub fn figures(&mut self, parent: Entity, figures: &[Captioned]) {
        let theme = self.style.theme.clone();
        let line = self.add(parent, row());
        for Captioned { caption, value } in figures {
            let node = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                align_items: AlignItems::Center,
                padding: UiRect::vertical(px(10)),
                ..boxed(column(0.0))
            };
            let cell = self.add(line, (node, BackgroundColor(theme.surface.fill)));
            let room = ROOM_FOR_NUMBERS / figures.len() as f32;
            self.add(cell, self.style.regular(caption, SMALL, theme.quiet_ink));
            self.add(
                cell,
                self.style.number(value, room, HEADLINE, theme.surface.ink),
            );
        }
    }

    pub fn plot(&mut self, parent: Entity, plot: &Plot) {
        let theme = self.style.theme.clone();
        let fill = BackgroundColor(theme.surface.fill);
        let frame = self.add(parent, (boxed(column(GAP)), fill));
        self.add(
            frame,
            self.style
                .regular(&plot.description, SMALL, theme.surface.ink),
        );
        let bars = Node {
            height: px(80),
            margin: UiRect::top(px(10)),
            align_items: AlignItems::End,
            column_gap: px(1.5),
            ..default()
        };
        let bars = self.add(frame, bars);
        for &Bar { height, is_marked } in &plot.bars {
            let bar = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                max_width: px(40),
                height: percent(height * 97.0 + 3.0),
                justify_content: JustifyContent::Center,
                border_radius: BorderRadius::top(px(3)),
                ..default()
            };
            let fill = BackgroundColor(if is_marked {
                theme.danger
            } else {
                theme.accent.fill
            });
            let bar = self.add(bars, (bar, fill));
            // A dot as well, so that the mark does not rest on colour alone.
            if is_marked {
                let dot = Node {
                    left: Val::Auto,
                    border_radius: BorderRadius::MAX,
                    ..node_at(Rect::new(0.0, -11.0, 8.0, -3.0))
                };
                self.add(bar, (dot, fill));
            }
        }
        let ends = Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row()
        };
        let ends = self.add(frame, ends);
        for end in &plot.ends {
            self.add(ends, self.style.regular(end, SMALL, theme.quiet_ink));
        }
    }
}
