//! Keeps the nodes in step with the page, redrawing only the blocks that changed.

use bevy::prelude::*;

use super::{
    layout::node_at,
    motion,
    page::{Block, PageKind},
    painter::{GAP, Painter, column},
    scroll::{ScrollArea, ScrollThumb},
};
use crate::game::schedule::FrameSystems;

const SHEET_WIDTH: f32 = 480.0;
const SHEET_PADDING: f32 = 14.0;
/// An area that scrolls would clip the ring of a control at its edge.
const FOCUS_RING: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_page.in_set(FrameSystems::Draw));
}

/// The page as it was last drawn.
struct Drawn {
    serial: u32,
    frame: Frame,
    blocks: Vec<DrawnBlock>,
}

/// The nodes that hold a page's blocks.
struct Frame {
    root: Entity,
    /// For the title bar and the alert.
    pinned: Entity,
    body: Entity,
}

struct DrawnBlock {
    block: Block,
    first_control: usize,
    node: Entity,
}

fn draw_page(mut painter: Painter, mut drawn: Local<Option<Drawn>>) {
    let is_restyled = painter.style.is_changed();
    if !is_restyled && !painter.page.is_changed() {
        return;
    }
    let page = painter.page.clone();
    let is_new = drawn.as_ref().is_none_or(|old| old.serial != page.serial);
    if let Some(old) = drawn.take_if(|_| is_new || is_restyled) {
        painter.commands.entity(old.frame.root).despawn();
    }
    let drawn = drawn.get_or_insert_with(|| {
        let frame = match page.kind {
            PageKind::Sheet => painter.sheet(),
            PageKind::Study => painter.study(),
            PageKind::Toolbar | PageKind::Panel => painter.dock(is_new),
        };
        painter
            .commands
            .entity(frame.root)
            .insert(Name::new(page.id.name));
        Drawn {
            serial: page.serial,
            frame,
            blocks: Vec::new(),
        }
    });

    let mut old_blocks = std::mem::take(&mut drawn.blocks).into_iter();
    let is_pinned = |block: &Block| match block {
        Block::Alert(_) => page.kind != PageKind::Study,
        _ => matches!(block, Block::TitleBar { .. }),
    };
    for (first_control, block) in page.numbered_blocks() {
        match old_blocks.next() {
            Some(old) if old.first_control == first_control && old.block == *block => {
                drawn.blocks.push(old)
            }
            old => {
                old.inspect(|stale| painter.commands.entity(stale.node).despawn());
                let node = painter.block(block, first_control);
                let parent = if is_pinned(block) {
                    drawn.frame.pinned
                } else {
                    drawn.frame.body
                };
                let place = (drawn.blocks.iter())
                    .filter(|earlier| is_pinned(&earlier.block) == is_pinned(block))
                    .count();
                painter
                    .commands
                    .entity(parent)
                    .insert_children(place, &[node]);
                drawn.blocks.push(DrawnBlock {
                    block: block.clone(),
                    first_control,
                    node,
                });
            }
        }
    }
    old_blocks.for_each(|stale| painter.commands.entity(stale.node).despawn());
}

impl Painter<'_, '_> {
    fn dock(&mut self, is_new: bool) -> Frame {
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
            body: body.insert(node).id(),
        }
    }

    fn sheet(&mut self) -> Frame {
        let window = self.style.layout.window;
        let side = ((window.x - SHEET_WIDTH) / 2.0).max(SHEET_PADDING);
        let padded = |top: f32, bottom: f32| Node {
            flex_shrink: 0.0,
            padding: UiRect::new(px(side), px(side), px(top), px(bottom)),
            ..column(8.0)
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
        let body = self.scrolling(rest, padded(6.0, 20.0), side - 10.0);
        Frame { root, pinned, body }
    }

    fn study(&mut self) -> Frame {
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
        let body = self.scrolling(rest, body, -4.0);
        Frame { root, pinned, body }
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
