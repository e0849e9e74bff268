//! The nodes that hold the blocks of each kind of page.

use bevy::prelude::*;

use super::painter::{BLOCK_GAP, GAP, Painter, column};
use crate::game::ui::{
    layout::node_at,
    motion,
    page::PageKind,
    scroll::{ScrollArea, ScrollThumb},
};

const SHEET_WIDTH: f32 = 480.0;
const BROAD_SHEET_WIDTH: f32 = 880.0;
const COLUMN_GAP: f32 = 24.0;
const SHEET_PADDING: f32 = 14.0;
/// An area that scrolls would clip the ring of a control at its edge.
const FOCUS_RING: f32 = 4.0;

/// How a sheet uses the window's width.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Narrow,
    Broad,
    TwoColumns,
}

/// The nodes that hold a page's blocks.
pub struct Frame {
    pub root: Entity,
    /// The node that holds the title bar and the alert, which do not scroll.
    pub pinned: Entity,
    /// One and the same, unless there are two columns.
    pub columns: [Entity; 2],
}

impl Painter<'_, '_> {
    pub fn dock(&mut self, is_new: bool) -> Frame {
        let layout = *self.style.layout;
        let root = self.commands.spawn(Node::default()).id();
        let corner = Node {
            flex_direction: FlexDirection::Column,
            justify_content: JustifyContent::Center,
            ..node_at(layout.title())
        };
        let pinned = self.add(root, corner);
        let mut node = Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(8),
            justify_content: if layout.is_wide {
                JustifyContent::Start
            } else {
                JustifyContent::SpaceEvenly
            },
            ..node_at(layout.dock)
        };
        let mut body = self.commands.spawn(ChildOf(root));
        if self.page.kind == PageKind::Panel {
            node.padding = UiRect::all(px(8));
            node.border_radius = BorderRadius::all(px(18));
            node.justify_content = JustifyContent::SpaceBetween;
            if layout.is_wide {
                node.height = Val::Auto;
            }
            body.insert(BackgroundColor(self.style.theme.panel.fill));
            if is_new {
                body.insert(motion::settle_in());
            }
        }
        Frame {
            root,
            pinned,
            columns: [body.insert(node).id(); 2],
        }
    }

    pub fn sheet(&mut self, spread: Spread) -> Frame {
        let window = self.style.layout.window;
        let width = if spread == Spread::Narrow {
            SHEET_WIDTH
        } else {
            BROAD_SHEET_WIDTH
        };
        let side = ((window.x - width) / 2.0).max(SHEET_PADDING);
        let padded = |top: f32, bottom: f32| Node {
            flex_shrink: 0.0,
            padding: UiRect::new(px(side), px(side), px(top), px(bottom)),
            ..column(BLOCK_GAP)
        };
        let cover = Node {
            flex_direction: FlexDirection::Column,
            ..node_at(Rect::from_corners(Vec2::ZERO, window))
        };
        let fill = BackgroundColor(self.style.theme.page);
        let root = self.commands.spawn((cover, fill, GlobalZIndex(2))).id();
        let top = ((window.y - 480.0) / 10.0).clamp(8.0, 24.0);
        let pinned = self.add(root, padded(top, 6.0));
        let rest = self.add(
            root,
            Node {
                flex_grow: 1.0,
                ..default()
            },
        );
        let mut body = padded(6.0, 20.0);
        if spread == Spread::TwoColumns {
            (body.flex_direction, body.column_gap) = (FlexDirection::Row, px(COLUMN_GAP));
        }
        let body = self.scrolling(rest, body, side - 10.0);
        let half = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            ..column(BLOCK_GAP)
        };
        let columns = [(); 2].map(|()| match spread {
            Spread::TwoColumns => self.add(body, half.clone()),
            Spread::Narrow | Spread::Broad => body,
        });
        Frame {
            root,
            pinned,
            columns,
        }
    }

    pub fn study(&mut self) -> Frame {
        let layout = *self.style.layout;
        let root = self.commands.spawn(Node::default()).id();
        let bar = Node {
            flex_direction: FlexDirection::Column,
            ..node_at(layout.header)
        };
        let pinned = self.add(root, bar);
        let rest = self.add(root, node_at(layout.dock.inflate(FOCUS_RING)));
        let body = Node {
            flex_shrink: 0.0,
            padding: UiRect::all(px(FOCUS_RING)),
            ..column(GAP)
        };
        let columns = [self.scrolling(rest, body, -4.0); 2];
        Frame {
            root,
            pinned,
            columns,
        }
    }

    /// Fills `parent` with an area that scrolls, and returns the body within it.
    fn scrolling(&mut self, parent: Entity, body: Node, thumb_inset: f32) -> Entity {
        let area = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            overflow: Overflow::scroll_y(),
            ..column(0.0)
        };
        let area = self.add(parent, (ScrollArea, area));
        let thumb = Node {
            position_type: PositionType::Absolute,
            right: px(thumb_inset),
            width: px(4),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let fill = BackgroundColor(self.style.theme.surface.shaded(0.25).fill);
        self.add(parent, (ScrollThumb, thumb, fill));
        self.add(area, body)
    }
}
