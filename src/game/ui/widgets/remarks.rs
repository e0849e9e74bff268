//! Blocks that judge something: a comment in a box, and a row of a list.

use bevy::prelude::*;

use super::painter::{Painter, TARGET, boxed, column, row};
use crate::game::ui::{
    control::Emphasis,
    page::{Comment, ListItem, PageKind},
    style::{BODY, SMALL},
    theme::Tone,
};

/// Room for a heading and three lines, so that what is below seldom shifts.
const COMMENT_HEIGHT: f32 = 96.0;

impl Painter<'_, '_> {
    pub fn comment(&mut self, parent: Entity, comment: &Comment) {
        let theme = self.style.theme.clone();
        let colour = theme.toned(comment.tone);
        let node = Node {
            min_height: px(COMMENT_HEIGHT),
            border: UiRect::all(px(2)),
            padding: UiRect::axes(px(10), px(6)),
            justify_content: JustifyContent::Center,
            ..boxed(column(2.0))
        };
        let frame = self.add(parent, (node, BorderColor::all(colour)));
        self.add(frame, self.style.bold(&comment.heading, BODY, colour));
        self.add(
            frame,
            self.style.regular(&comment.text, BODY - 1.0, theme.ink),
        );
    }

    pub fn list_item(&mut self, parent: Entity, item: &ListItem, index: usize) {
        let theme = self.style.theme.clone();
        // A sheet has room for its rows to be larger.
        let (height, padding) = if self.page.kind == PageKind::Sheet {
            (60.0, 14)
        } else {
            (TARGET, 10)
        };
        let node = Node {
            min_height: px(height),
            column_gap: px(padding),
            padding: UiRect::axes(px(padding), px(padding - 7)),
            ..boxed(row())
        };
        let frame = self.add(parent, (node, self.control(&item.control, index)));
        let ink = self.paint_of(&item.control).ink;
        let (quiet, colour) = match (item.control.emphasis, item.control.is_enabled, item.tone) {
            (Emphasis::Primary, ..) => (ink, ink),
            (_, false, _) => (theme.quiet_ink, ink),
            (.., Tone::Plain) => (theme.quiet_ink, theme.accent.fill),
            (.., tone) => (theme.quiet_ink, theme.toned(tone)),
        };
        if let Some(icon) = item.control.icon {
            let icon = self.icons.node(icon, colour);
            self.add(frame, icon);
        }
        let words = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            ..column(0.0)
        };
        let words = self.add(frame, words);
        let top = Node {
            justify_content: JustifyContent::SpaceBetween,
            ..row()
        };
        let top = self.add(words, top);
        self.add(top, self.style.bold(&item.control.label, BODY, ink));
        if let Some(badge) = &item.badge {
            let label = self.style.bold(badge, SMALL, colour);
            self.add(
                top,
                (
                    label,
                    TextLayout::no_wrap(),
                    Node {
                        flex_shrink: 0.0,
                        ..default()
                    },
                ),
            );
        }
        self.add(words, self.style.regular(&item.detail, SMALL, quiet));
    }
}
