//! The nodes for each kind of block.

use super::painter::*;

/// The toolbar's note has room for two lines, so that nothing shifts when it has one.
const STATUS_HEIGHT: f32 = 36.0;

/// A node with a margin above and below it.
fn spaced(top: f32, bottom: f32) -> Node {
    node().margin(UiRect::new(px(2), px(2), px(top), px(bottom)))
}

impl Painter<'_, '_> {
    /// Draws a block, and returns its node. `first` is the index of the block's first control.
    pub fn block(&mut self, block: &Block, first: usize) -> Entity {
        let root = self.commands.spawn(column(GAP)).id();
        let ((ink, quiet), is_wide) = (self.inks(), self.style.layout.is_wide);
        match block {
            Block::TitleBar { back, title, aside } => {
                let bar = self.add(root, row().gap(12.0));
                self.button(bar, back, first);
                self.title(bar, title, aside.as_ref());
            }
            Block::Alert(control) => self.buttons(root, std::slice::from_ref(control), first),
            Block::Headline {
                headline,
                aside,
                is_won,
            } => {
                let gold = self.style.theme.highlight.fill;
                let ink = if *is_won { gold } else { ink };
                let line = row()
                    .spread()
                    .wrapping_if(is_wide)
                    .with(|it| it.row_gap = px(0));
                let line = self.add(root, line.padding(UiRect::horizontal(px(6))));
                self.one_line(line, self.style.bold(headline, HEADLINE, ink), 0.0);
                self.one_line(line, self.style.regular(aside, SMALL, quiet), 0.0);
            }
            Block::Heading(text) => self.paragraph(root, self.style.bold(text, HEADING, ink), 10.0),
            Block::Text(text) => {
                let text = self.style.regular(text, BODY, ink);
                self.add(root, (text, spaced(0.0, 4.0)));
            }
            Block::Note(text) if self.page.kind == PageKind::Toolbar => {
                let align = [AlignItems::Center, AlignItems::Start][usize::from(is_wide)];
                let room = self.add(root, spaced(0.0, 0.0).height(STATUS_HEIGHT).aligned(align));
                self.regular(room, text, SMALL, quiet);
            }
            Block::Note(text) => self.paragraph(root, self.style.regular(text, SMALL, quiet), 0.0),
            Block::Buttons(controls) => self.buttons(root, controls, first),
            Block::UnderBoard(controls) => {
                let foot = node_at(self.style.layout.foot)
                    .aligned(AlignItems::End)
                    .gap(GAP);
                self.commands.entity(root).insert(foot);
                for (control, index) in controls.iter().zip(first..) {
                    self.button(root, control, index);
                }
            }
            Block::Choice { caption, options } => {
                self.paragraph(root, self.style.bold(caption, SMALL, quiet), 6.0);
                self.buttons(root, options, first);
            }
            Block::Scrubber(scrubber) => self.scrubber(root, scrubber, first),
            Block::Comment(comment) => self.comment(root, comment),
            Block::ListItem(item) => self.list_item(root, item, first),
            Block::Comparison(items) => self.comparison(root, items, first),
            Block::Card(card) => self.card(root, card, first),
            Block::CardRow { cards, across } => self.card_row(root, cards, *across, first),
            Block::UnseenRows(rows) => self.unseen_rows(root, *rows),
            Block::Picture(picture) => self.picture(root, picture),
            Block::Clock(time, lines) => self.clock(root, time, lines),
            Block::Result(result) => self.result(root, result, first),
            Block::NextColumn => {
                let hidden = node().with(|it| it.display = Display::None);
                self.commands.entity(root).insert(hidden);
            }
            Block::Numbers(numbers) => self.numbers(root, numbers),
            Block::Table(rows) => {
                for Captioned { caption, value } in rows {
                    let line = self.add(root, row().margin(UiRect::horizontal(px(2))));
                    self.caption_and_value(line, caption, value);
                }
            }
            Block::Entry { control, value } => {
                let node = row().boxed().min_height(TARGET);
                let line = self.add(root, (node, self.control(control, first)));
                self.caption_and_value(line, &control.label, value);
            }
            Block::Calendar(calendar) => self.calendar(root, calendar, first),
            Block::Plot(plot) => self.plot(root, plot),
            Block::Progress { caption, share } => {
                self.paragraph(root, self.style.regular(caption, BODY, ink), 0.0);
                self.track(root, *share);
            }
        }
        root
    }

    /// The colours of ordinary text and of quiet text on this page.
    fn inks(&self) -> (Color, Color) {
        match (self.page.kind, &self.style.theme) {
            (PageKind::Panel, theme) => (theme.panel.ink, theme.panel.ink),
            (_, theme) => (theme.ink, theme.quiet_ink),
        }
    }

    fn paragraph(&mut self, parent: Entity, text: StyledText, space_above: f32) {
        self.add(parent, (text, spaced(space_above, 0.0)));
    }

    fn title(&mut self, bar: Entity, title: &Phrase, aside: Option<&Phrase>) {
        let (ink, quiet) = self.inks();
        let Some(aside) = aside else {
            self.bold(bar, title, TITLE, ink);
            return;
        };
        let lines = column(0.0).aligned(AlignItems::Start);
        let lines = self.add(bar, lines.with(|it| it.min_width = px(0)));
        self.one_line(lines, self.style.bold(title, HEADING, ink), 0.0);
        self.one_line(lines, self.style.regular(aside, SMALL, quiet), 0.0);
    }

    /// Draws a row of buttons. Above the board there is no room for a second row, so there the labels shrink.
    ///
    /// Elsewhere a long row is two halves. If it does not fit, it breaks between them, and no button is left alone.
    fn buttons(&mut self, parent: Entity, controls: &[Control], first: usize) {
        let is_docked = self.page.kind.is_docked();
        let line = row().wrapping_if(!is_docked || self.style.layout.is_wide);
        let line = line.gap(if controls.len() > 5 { GAP - 2.0 } else { GAP });
        let whole = self.add(parent, line.clone());
        let half = match controls.len() {
            count @ 4.. if !is_docked => count.div_ceil(2),
            count => count.max(1),
        };
        for (part, start) in controls.chunks(half).zip([first, first + half]) {
            let has_pictures = part.iter().any(|control| control.picture.is_some());
            let holder = Node {
                flex_grow: part.len() as f32,
                flex_basis: if has_pictures {
                    percent(100)
                } else {
                    Val::Auto
                },
                ..line.clone()
            };
            let holder = match part.len() < controls.len() {
                true => self.add(whole, holder),
                false => whole,
            };
            for (control, index) in part.iter().zip(start..) {
                self.button(holder, control, index);
            }
        }
    }

    fn caption_and_value(&mut self, line: Entity, caption: &Phrase, value: &Phrase) {
        let (ink, quiet) = self.inks();
        let caption = (self.style.bold(caption, BODY, ink), TextLayout::no_wrap());
        let place = node().unshrunk().with(|it| it.min_width = px(90));
        self.add(line, (caption, place));
        self.regular(line, value, SMALL, quiet);
    }
}
