//! The nodes for each kind of block.

use bevy::prelude::*;

use super::{
    Block, Card, Control, PageKind, Plot, Slider,
    button::{RADIUS, TARGET},
    draw::Painter,
};
use crate::view::{
    layout::{node_at, place_of, rect},
    style::size_to_fit,
    tile_face::tile_label,
};

/// The space at each end of a slider's track, as a share of the slider's height.
pub const TRACK_INSET: f32 = 0.4;
const GAP: f32 = 6.0;

fn row() -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(GAP),
        row_gap: px(GAP),
        ..default()
    }
}

fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        ..default()
    }
}

fn boxed(node: Node) -> Node {
    Node {
        padding: UiRect::all(px(10)),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..node
    }
}

impl Painter<'_, '_> {
    /// `first` is the index of the block's first control.
    pub fn block(&mut self, block: &Block, first: usize) -> Entity {
        let root = self.commands.spawn(column(GAP)).id();
        let (ink, quiet) = match (self.page.kind, &self.style.theme) {
            (PageKind::Panel, theme) => (theme.panel.ink, theme.panel.ink),
            (_, theme) => (theme.ink, theme.quiet_ink),
        };
        let spaced = |top: f32| Node {
            margin: UiRect::new(px(2), px(2), px(top), px(0)),
            ..default()
        };
        match block {
            Block::TitleBar(back, title) => {
                let bar = self.add(
                    root,
                    Node {
                        column_gap: px(12),
                        ..row()
                    },
                );
                self.button(bar, back, first);
                self.add(bar, self.style.bold(title, 24.0, ink));
            }
            Block::Headline(headline, aside) => {
                let line = Node {
                    justify_content: JustifyContent::SpaceBetween,
                    flex_wrap: FlexWrap::Wrap,
                    row_gap: px(0),
                    padding: UiRect::horizontal(px(6)),
                    ..row()
                };
                let line = self.add(root, line);
                self.add(line, self.style.bold(headline, 21.0, ink));
                self.add(line, self.style.regular(aside, 13.0, quiet));
            }
            Block::Heading(text) => {
                self.add(root, (self.style.bold(text, 17.0, ink), spaced(10.0)));
            }
            Block::Text(text) => {
                let mut paragraph = spaced(0.0);
                paragraph.margin.bottom = px(4);
                self.add(root, (self.style.regular(text, 15.0, ink), paragraph));
            }
            Block::Note(text) => {
                self.add(root, (self.style.regular(text, 13.0, quiet), spaced(0.0)));
            }
            Block::Buttons(controls) => self.buttons(root, controls, first),
            Block::Choice(caption, options) => {
                self.add(root, (self.style.bold(caption, 13.0, quiet), spaced(6.0)));
                self.buttons(root, options, first);
            }
            Block::Slider(beside, slider) => {
                let line = self.add(root, row());
                self.button(line, beside, first);
                self.slider(line, slider, first + 1);
            }
            Block::Card(card) => self.card(root, card, first),
            Block::Figures(figures) => self.figures(root, figures),
            Block::Table(rows) => {
                for (caption, value) in rows {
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
            Block::Entry(control, value) => {
                let node = Node {
                    min_height: px(TARGET),
                    ..boxed(row())
                };
                let line = self.add(root, (node, self.control(control, first)));
                self.caption_and_value(line, &control.label, value);
            }
            Block::Plot(plot) => self.plot(root, plot),
            Block::Progress(caption, share) => {
                self.add(root, (self.style.regular(caption, 15.0, ink), spaced(0.0)));
                self.track(root, *share);
            }
        }
        root
    }

    fn buttons(&mut self, parent: Entity, controls: &[Control], first: usize) {
        let wrapping = Node {
            flex_wrap: FlexWrap::Wrap,
            column_gap: px(if controls.len() > 5 { GAP - 2.0 } else { GAP }),
            ..row()
        };
        let line = self.add(parent, wrapping);
        for (offset, control) in controls.iter().enumerate() {
            self.button(line, control, first + offset);
        }
    }

    fn caption_and_value(&mut self, line: Entity, caption: &str, value: &str) {
        let (ink, quiet) = (self.style.theme.ink, self.style.theme.quiet_ink);
        let fixed = Node {
            min_width: px(90),
            flex_shrink: 0.0,
            ..default()
        };
        self.add(
            line,
            (
                self.style.bold(caption, 15.0, ink),
                TextLayout::no_wrap(),
                fixed,
            ),
        );
        self.add(line, self.style.regular(value, 13.0, quiet));
    }

    /// A bar that is filled up to `share`. Returns the filled part.
    fn track(&mut self, parent: Entity, share: f32) -> Entity {
        let bar = |share: f32| Node {
            width: percent(share * 100.0),
            height: px(6),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let theme = &self.style.theme;
        let (empty, full) = (theme.surface.shaded(0.2).fill, theme.accent.fill);
        let track = self.add(parent, (bar(1.0), BackgroundColor(empty)));
        self.add(track, (bar(share), BackgroundColor(full)))
    }

    fn slider(&mut self, parent: Entity, slider: &Slider, index: usize) {
        let node = Node {
            flex_grow: 20.0,
            height: px(TARGET),
            padding: UiRect::horizontal(px(TARGET * TRACK_INSET)),
            ..boxed(row())
        };
        let frame = self.add(parent, (node, self.control(&slider.control, index)));
        let filled = self.track(frame, slider.value as f32 / slider.most.max(1) as f32);
        let knob = Node {
            left: Val::Auto,
            right: px(-10),
            border_radius: BorderRadius::MAX,
            ..node_at(Rect::new(0.0, -7.0, 20.0, 13.0))
        };
        self.add(
            filled,
            (knob, BackgroundColor(self.style.theme.accent.fill)),
        );
    }

    fn card(&mut self, parent: Entity, card: &Card, index: usize) {
        let theme = self.style.theme.clone();
        let node = Node {
            column_gap: px(12),
            ..boxed(row())
        };
        let frame = self.add(parent, (node, BackgroundColor(theme.surface.fill)));
        if let Some(control) = &card.control {
            let control = self.control(control, index);
            self.commands.entity(frame).insert(control);
        }

        let size = card.board.size();
        let side = if card.is_large { 132.0 } else { 84.0 };
        let snap = |length: f32| (length * self.style.layout.density).round().max(1.0);
        let gap = snap(side / 11.0 / size as f32) / self.style.layout.density;
        let pitch = snap((side - 2.0 * gap) / size as f32) / self.style.layout.density;
        let (tile, side) = (pitch - gap, pitch * size as f32 + 2.0 * gap);
        let board = Node {
            width: px(side),
            height: px(side),
            flex_shrink: 0.0,
            align_self: AlignSelf::Start,
            border_radius: BorderRadius::all(px(7)),
            ..default()
        };
        let board = self.add(frame, (board, BackgroundColor(theme.board)));
        for (cell, &exponent) in card.board.cells().iter().enumerate() {
            let node = Node {
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                border_radius: BorderRadius::all(percent(18)),
                ..node_at(rect(place_of(cell, size) * pitch + gap * 1.5, tile, tile))
            };
            let fill = match exponent {
                0 => theme.cell,
                _ => theme.tile(exponent).fill,
            };
            let square = self.add(board, (node, BackgroundColor(fill)));
            // Smaller than this, the colour says more than a number could.
            if exponent != 0 && tile >= 13.0 {
                self.add(square, tile_label(&self.style, exponent, tile * 1.1));
            }
        }

        let words = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            ..column(3.0)
        };
        let words = self.add(frame, words);
        self.add(words, self.style.bold(&card.title, 17.0, theme.surface.ink));
        for line in &card.lines {
            self.add(words, self.style.regular(line, 13.0, theme.surface.ink));
        }
    }

    fn figures(&mut self, parent: Entity, figures: &[(String, String)]) {
        let theme = self.style.theme.clone();
        let line = self.add(parent, row());
        for (caption, value) in figures {
            let node = Node {
                flex_grow: 1.0,
                flex_basis: px(0),
                align_items: AlignItems::Center,
                padding: UiRect::vertical(px(10)),
                ..boxed(column(0.0))
            };
            let cell = self.add(line, (node, BackgroundColor(theme.surface.fill)));
            let size = size_to_fit(value, 250.0 / figures.len() as f32, 21.0);
            self.add(cell, self.style.regular(caption, 13.0, theme.quiet_ink));
            self.add(cell, self.style.bold(value, size, theme.surface.ink));
        }
    }

    fn plot(&mut self, parent: Entity, plot: &Plot) {
        let theme = self.style.theme.clone();
        let fill = BackgroundColor(theme.surface.fill);
        let frame = self.add(parent, (boxed(column(GAP)), fill));
        self.add(
            frame,
            self.style
                .regular(&plot.description, 13.0, theme.surface.ink),
        );
        let bars = Node {
            height: px(80),
            margin: UiRect::top(px(10)),
            align_items: AlignItems::End,
            column_gap: px(1.5),
            ..default()
        };
        let bars = self.add(frame, bars);
        for &(height, is_marked) in &plot.bars {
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
            self.add(ends, self.style.regular(end, 13.0, theme.quiet_ink));
        }
    }
}
