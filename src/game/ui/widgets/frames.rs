//! The nodes that hold the blocks of each kind of page.

use super::painter::*;
use crate::game::ui::scroll::{ScrollArea, ScrollThumb};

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
    /// The nodes that hold the other blocks. They are the same node unless there are two columns.
    pub columns: [Entity; 2],
}

impl Frame {
    fn new(root: Entity, pinned: Entity, columns: [Entity; 2]) -> Self {
        Self {
            root,
            pinned,
            columns,
        }
    }
}

impl Painter<'_, '_> {
    pub fn dock(&mut self, is_new: bool) -> Frame {
        let (layout, fill) = (*self.style.layout, self.style.theme.panel.fill);
        let root = self.commands.spawn(node()).id();
        let corner = column_at(layout.title()).justified(JustifyContent::Center);
        let pinned = self.add(root, corner);
        let dock = column_at(layout.dock).with(|it| it.row_gap = px(8));
        let body = match (self.page.kind, layout.is_wide) {
            (PageKind::Panel, is_wide) => {
                let mut panel = dock.padding(UiRect::all(px(8))).rounded(18.0).spread();
                panel.height = if is_wide { Val::Auto } else { panel.height };
                let panel = self.add_filled(root, panel, fill);
                (self.commands.entity(panel))
                    .insert_if(settle_in(), || is_new)
                    .id()
            }
            (_, true) => self.add(root, dock.justified(JustifyContent::Start)),
            (_, false) => self.add(root, dock.justified(JustifyContent::SpaceEvenly)),
        };
        Frame::new(root, pinned, [body; 2])
    }

    pub fn sheet(&mut self, spread: Spread) -> Frame {
        let window = self.style.layout.window;
        let width = match spread {
            Spread::Narrow => SHEET_WIDTH,
            Spread::Broad | Spread::TwoColumns => BROAD_SHEET_WIDTH,
        };
        let side = ((window.x - width) / 2.0).max(SHEET_PADDING);
        let padded = |top: f32, bottom: f32| {
            let padding = UiRect::new(px(side), px(side), px(top), px(bottom));
            column(BLOCK_GAP).unshrunk().padding(padding)
        };
        let cover = column_at(Rect::from_corners(Vec2::ZERO, window));
        let fill = BackgroundColor(self.style.theme.page);
        let root = self.commands.spawn((cover, fill, GlobalZIndex(2))).id();
        let top = ((window.y - 480.0) / 10.0).clamp(8.0, 24.0);
        let pinned = self.add(root, padded(top, 6.0));
        let rest = self.add(root, node().growing());
        let mut body = padded(6.0, 20.0);
        if spread == Spread::TwoColumns {
            (body.flex_direction, body.column_gap) = (FlexDirection::Row, px(COLUMN_GAP));
        }
        let body = self.scrolling(rest, body, side - 10.0);
        let columns = [(); 2].map(|()| match spread {
            Spread::TwoColumns => self.add(body, column(BLOCK_GAP).filling()),
            Spread::Narrow | Spread::Broad => body,
        });
        Frame::new(root, pinned, columns)
    }

    pub fn study(&mut self) -> Frame {
        let layout = *self.style.layout;
        let root = self.commands.spawn(node()).id();
        let pinned = self.add(root, column_at(layout.header));
        let rest = self.add(root, node_at(layout.dock.inflate(FOCUS_RING)));
        let body = column(GAP).unshrunk().padding(UiRect::all(px(FOCUS_RING)));
        Frame::new(root, pinned, [self.scrolling(rest, body, -4.0); 2])
    }

    /// Fills `parent` with an area that scrolls, and returns the body within it.
    fn scrolling(&mut self, parent: Entity, body: Node, thumb_inset: f32) -> Entity {
        let area = column(0.0).absolute().sized(percent(100), percent(100));
        let area = area.with(|it| it.overflow = Overflow::scroll_y());
        let area = self.add(parent, (ScrollArea, area));
        let thumb = node().with(|it| (it.right, it.width) = (px(thumb_inset), px(4)));
        let fill = BackgroundColor(self.style.theme.surface.shaded(0.25).fill);
        self.add(parent, (ScrollThumb, thumb.absolute().rounded(2.0), fill));
        self.add(area, body)
    }
}
