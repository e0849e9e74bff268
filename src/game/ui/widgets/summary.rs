//! What stands around the board in play and sums its game up: the clock, and the result.

use super::painter::*;

impl Painter<'_, '_> {
    pub fn clock(&mut self, parent: Entity, time: &Phrase, lines: &[Phrase]) {
        let (ink, quiet) = (self.style.theme.ink, self.style.theme.quiet_ink);
        let stack = self.add(parent, column(0.0).aligned(AlignItems::Start));
        let size = if lines.is_empty() { 30.0 } else { HEADLINE };
        self.one_line(stack, self.style.bold(time, size, ink), 0.0);
        for line in lines {
            self.one_line(stack, self.style.regular(line, TINY, quiet), 0.0);
        }
    }

    pub fn result(&mut self, root: Entity, result: &GameResult, first: usize) {
        let (ink, quiet) = (self.style.theme.ink, self.style.theme.quiet_ink);
        let area = self.style.layout.foot;
        (self.commands.entity(root)).insert(column_at(area).spread());
        let words = self.add(root, column(2.0).growing().centred());
        let size = if area.width() < 340.0 { SMALL } else { BODY };
        let facts = (result.facts.iter()).map(|facts| self.style.regular(facts, SMALL, quiet));
        let cause = self.style.bold(&result.cause, size, ink);
        for text in Vec::from_iter([cause].into_iter().chain(facts)) {
            self.add(words, (text, TextLayout::justify(Justify::Center)));
        }
        let buttons = self.add(root, row().unshrunk());
        for (control, index) in result.controls.iter().zip(first..) {
            self.button(buttons, control, index);
        }
    }
}
