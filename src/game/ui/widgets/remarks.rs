//! Blocks that judge something: a comment in a box, and a row of a list.

use super::painter::*;

/// Room for a heading and three lines, so that what is below seldom shifts.
const COMMENT_HEIGHT: f32 = 96.0;

impl Painter<'_, '_> {
    pub fn comment(&mut self, parent: Entity, comment: &Comment) {
        let (colour, ink) = (self.style.theme.toned(comment.tone), self.style.theme.ink);
        let frame = Node {
            border: UiRect::all(px(2)),
            padding: UiRect::axes(px(10), px(6)),
            justify_content: JustifyContent::Center,
            ..column(2.0).rounded(RADIUS).min_height(COMMENT_HEIGHT)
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
        let (theme, ink) = (&self.style.theme, self.paint_of(&item.control).ink);
        let (quiet, colour) = match (item.control.emphasis, item.control.is_enabled, item.tone) {
            (Emphasis::Primary, ..) => (ink, ink),
            (_, false, _) => (theme.quiet_ink, ink),
            (.., Tone::Plain) => (theme.quiet_ink, theme.accent.fill),
            (.., tone) => (theme.quiet_ink, theme.toned(tone)),
        };
        if let Some(icon) = item.control.icon {
            self.add_icon(frame, icon, colour);
        }
        let words = self.add(frame, column(0.0).filling());
        let top = self.add(words, row().spread());
        self.bold(top, &item.control.label, BODY, ink);
        if let Some(badge) = &item.badge {
            let badge = self.style.bold(badge, SMALL, colour);
            self.add(top, (badge, TextLayout::no_wrap(), node().unshrunk()));
        }
        self.regular(words, &item.detail, SMALL, quiet);
    }
}
