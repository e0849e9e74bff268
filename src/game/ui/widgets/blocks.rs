//! The nodes for each kind of block.

use bevy::prelude::*;

use super::painter::{GAP, Painter, TARGET, boxed, column, row};
use crate::{
    game::ui::{
        control::Control,
        page::{Block, Captioned, PageKind},
        style::{BODY, HEADING, HEADLINE, SMALL, TITLE},
    },
    text::Phrase,
};

/// The toolbar's note has room for two lines, so that nothing shifts when it has one.
const STATUS_HEIGHT: f32 = 36.0;

impl Painter<'_, '_> {
    /// `first` is the index of the block's first control.
    pub fn block(&mut self, block: &Block, first: usize) -> Entity {
        let root = self.commands.spawn(column(GAP)).id();
        let (ink, quiet) = match (self.page.kind, &self.style.theme) {
            (PageKind::Panel, theme) => (theme.panel.ink, theme.panel.ink),
            (_, theme) => (theme.ink, theme.quiet_ink),
        };
        let spaced = |top: f32, bottom: f32| Node {
            margin: UiRect::new(px(2), px(2), px(top), px(bottom)),
            ..default()
        };
        match block {
            Block::TitleBar { back, title, aside } => {
                let bar = self.add(
                    root,
                    Node {
                        column_gap: px(12),
                        ..row()
                    },
                );
                self.button(bar, back, first);
                let Some(aside) = aside else {
                    self.add(bar, self.style.bold(title, TITLE, ink));
                    return root;
                };
                let lines = self.add(
                    bar,
                    Node {
                        min_width: px(0),
                        align_items: AlignItems::Start,
                        ..column(0.0)
                    },
                );
                self.one_line(lines, self.style.bold(title, HEADING, ink), 0.0);
                self.one_line(lines, self.style.regular(aside, SMALL, quiet), 0.0);
            }
            Block::Alert(control) => self.buttons(root, std::slice::from_ref(control), first),
            Block::Headline {
                headline,
                aside,
                is_won,
            } => {
                let headline_ink = if *is_won {
                    self.style.theme.highlight.fill
                } else {
                    ink
                };
                let line = Node {
                    justify_content: JustifyContent::SpaceBetween,
                    flex_wrap: if self.style.layout.is_wide {
                        FlexWrap::Wrap
                    } else {
                        FlexWrap::NoWrap
                    },
                    row_gap: px(0),
                    padding: UiRect::horizontal(px(6)),
                    ..row()
                };
                let line = self.add(root, line);
                self.one_line(line, self.style.bold(headline, HEADLINE, headline_ink), 0.0);
                self.one_line(line, self.style.regular(aside, SMALL, quiet), 0.0);
            }
            Block::Heading(text) => {
                _ = self.add(
                    root,
                    (self.style.bold(text, HEADING, ink), spaced(10.0, 0.0)),
                )
            }
            Block::Text(text) => {
                _ = self.add(
                    root,
                    (self.style.regular(text, BODY, ink), spaced(0.0, 4.0)),
                )
            }
            Block::Note(text) if self.page.kind == PageKind::Toolbar => {
                let room = Node {
                    height: px(STATUS_HEIGHT),
                    align_items: if self.style.layout.is_wide {
                        AlignItems::Start
                    } else {
                        AlignItems::Center
                    },
                    ..spaced(0.0, 0.0)
                };
                let room = self.add(root, room);
                self.add(room, self.style.regular(text, SMALL, quiet));
            }
            Block::Note(text) => {
                _ = self.add(
                    root,
                    (self.style.regular(text, SMALL, quiet), spaced(0.0, 0.0)),
                )
            }
            Block::Buttons(controls) => self.buttons(root, controls, first),
            Block::Choice { caption, options } => {
                self.add(
                    root,
                    (self.style.bold(caption, SMALL, quiet), spaced(6.0, 0.0)),
                );
                self.buttons(root, options, first);
            }
            Block::Scrubber(scrubber) => self.scrubber(root, scrubber, first),
            Block::Comment(comment) => self.comment(root, comment),
            Block::ListItem(item) => self.list_item(root, item, first),
            Block::Card(card) => self.card(root, card, first),
            Block::CardRow { cards, across } => self.card_row(root, cards, *across, first),
            Block::UnseenRows(rows) => self.unseen_rows(root, *rows),
            Block::Picture {
                before,
                after,
                caption,
            } => self.picture(root, before, *after, caption),
            Block::Result(card) => self.result_card(root, card, first),
            Block::NextColumn => {
                _ = self.commands.entity(root).insert(Node {
                    display: Display::None,
                    ..default()
                })
            }
            Block::Figures(figures) => self.figures(root, figures),
            Block::Table(rows) => {
                for Captioned { caption, value } in rows {
                    let line = self.add(
                        root,
                        Node {
                            margin: UiRect::horizontal(px(2)),
                            ..row()
                        },
                    );
                    self.caption_and_value(line, caption, value);
                }
            }
            Block::Entry { control, value } => {
                let node = Node {
                    min_height: px(TARGET),
                    ..boxed(row())
                };
                let line = self.add(root, (node, self.control(control, first)));
                self.caption_and_value(line, &control.label, value);
            }
            Block::Calendar(calendar) => self.calendar(root, calendar, first),
            Block::Plot(plot) => self.plot(root, plot),
            Block::Progress { caption, share } => {
                self.add(
                    root,
                    (self.style.regular(caption, BODY, ink), spaced(0.0, 0.0)),
                );
                self.track(root, *share);
            }
        }
        root
    }

    /// Above the board there is no room for a second row, so there the labels shrink instead.
    fn buttons(&mut self, parent: Entity, controls: &[Control], first: usize) {
        let has_room = !self.page.kind.is_docked() || self.style.layout.is_wide;
        let line = Node {
            flex_wrap: if has_room {
                FlexWrap::Wrap
            } else {
                FlexWrap::NoWrap
            },
            column_gap: px(if controls.len() > 5 { GAP - 2.0 } else { GAP }),
            ..row()
        };
        let line = self.add(parent, line);
        for (control, index) in controls.iter().zip(first..) {
            self.button(line, control, index);
        }
    }

    fn caption_and_value(&mut self, line: Entity, caption: &Phrase, value: &Phrase) {
        let (ink, quiet) = (self.style.theme.ink, self.style.theme.quiet_ink);
        let fixed = Node {
            min_width: px(90),
            flex_shrink: 0.0,
            ..default()
        };
        self.add(
            line,
            (
                self.style.bold(caption, BODY, ink),
                TextLayout::no_wrap(),
                fixed,
            ),
        );
        self.add(line, self.style.regular(value, SMALL, quiet));
    }
}
