//! Numbers in boxes, plots, and bars of progress.

use bevy::prelude::*;

use super::painter::{GAP, Painter, boxed, column, row};
use crate::game::ui::{
    page::{Captioned, Plot},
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

    /// A bar that is filled up to `share`.
    pub fn track(&mut self, parent: Entity, share: f32) {
        let bar = |share: f32| Node {
            width: percent(share * 100.0),
            height: px(6),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let theme = &self.style.theme;
        let (empty, full) = (theme.surface.shaded(0.2).fill, theme.accent.fill);
        let track = self.add(parent, (bar(1.0), BackgroundColor(empty)));
        self.add(track, (bar(share), BackgroundColor(full)));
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
        for height in &plot.heights {
            let bar = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                max_width: px(40),
                height: percent(height * 97.0 + 3.0),
                border_radius: BorderRadius::top(px(3)),
                ..default()
            };
            self.add(bars, (bar, BackgroundColor(theme.accent.fill)));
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
