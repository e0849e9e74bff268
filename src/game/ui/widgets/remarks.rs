//! Blocks that judge something: a comment in a box, a row of a list, and a comparison.

use super::painter::*;
use crate::text::compose;

/// Room for a heading and two or three lines, so that what is below seldom shifts.
const COMMENT_HEIGHT: f32 = 84.0;
/// Beside the board, a page of this height has room for a comparison as a list.
const ROOM_FOR_A_LIST: f32 = 480.0;

impl Painter<'_, '_> {
    pub fn comment(&mut self, parent: Entity, comment: &Comment) {
        let (colour, ink) = (self.style.theme.toned(comment.tone), self.style.theme.ink);
        let frame = Node {
            border: UiRect::all(px(2)),
            padding: UiRect::axes(px(10), px(3)),
            justify_content: JustifyContent::Center,
            ..column(0.0).rounded(RADIUS).min_height(COMMENT_HEIGHT)
        };
        let frame = self.add(parent, (frame, BorderColor::all(colour)));
        self.bold(frame, &comment.heading, BODY, colour);
        self.regular(frame, &comment.text, BODY - 1.0, ink);
    }

    pub fn list_item(&mut self, parent: Entity, item: &ListItem, index: usize) {
        // A sheet has room for its rows to be larger.
        let (height, padding) = match self.page.kind {
            PageKind::Sheet => (60.0, 14.0),
            _ => (TARGET, 10.0),
        };
        let frame = row().rounded(RADIUS).min_height(height).gap(padding);
        let frame = frame.padding(UiRect::axes(px(padding), px(padding - 7.0)));
        let frame = self.add(parent, (frame, self.control(&item.control, index)));
        let (ink, quiet, colour) = self.inks_of(item);
        if let Some(icon) = item.control.icon {
            self.add_icon(frame, icon, colour);
        }
        let words = self.add(frame, column(0.0).filling());
        let top = self.add(words, row().spread());
        self.bold(top, &item.control.label, BODY, ink);
        if let Some(badge) = compose::details(item.badge.iter().chain(&item.figure).cloned()) {
            let badge = self.style.bold(&badge, SMALL, colour);
            self.add(top, (badge, TextLayout::no_wrap(), node().unshrunk()));
        }
        self.regular(words, &item.detail, SMALL, quiet);
    }

    pub fn comparison(&mut self, parent: Entity, items: &[ListItem], first: usize) {
        let layout = self.style.layout.as_ref();
        if layout.is_wide && layout.dock.height() >= ROOM_FOR_A_LIST {
            let items = items.iter().zip(first..);
            return items.for_each(|(item, index)| self.list_item(parent, item, index));
        }
        let line = self.add(parent, row().gap(4.0));
        for (item, index) in items.iter().zip(first..) {
            let (ink, quiet, colour) = self.inks_of(item);
            let cell = column(0.0).filling().centred().height(48.0).rounded(RADIUS);
            let cell = self.add(line, (cell, self.control(&item.control, index)));
            let (top, detail) = (self.add(cell, row().gap(2.0)), self.add(parent, row()));
            if let Some(icon) = item.control.icon {
                self.add_icon(top, icon, colour);
                self.add_icon(detail, icon, colour);
            }
            if let Some(figure) = &item.figure {
                self.bold(top, figure, BODY, ink);
            }
            if let Some(badge) = &item.badge {
                self.one_line(cell, self.style.bold(badge, TINY + 1.0, colour), 0.0);
            }
            let words = self.add(detail, column(0.0).filling());
            let said = Captioned::new(item.control.label.clone(), item.detail.clone());
            self.regular(words, &said.into(), SMALL, quiet);
        }
    }

    /// The colours of an item's label, of its detail, and of its icon and badge.
    fn inks_of(&self, item: &ListItem) -> (Color, Color, Color) {
        let (theme, ink) = (&self.style.theme, self.paint_of(&item.control).ink);
        match (item.control.emphasis, item.control.is_enabled, item.tone) {
            (Emphasis::Primary, ..) => (ink, ink, ink),
            (_, false, _) => (ink, theme.quiet_ink, ink),
            (.., Tone::Plain) => (ink, theme.quiet_ink, theme.accent.fill),
            (.., tone) => (ink, theme.quiet_ink, theme.toned(tone)),
        }
    }
}
