//! Keeps the nodes in step with the page, redrawing only the blocks that changed.

use super::{
    frames::{Frame, Spread},
    painter::*,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_page.in_set(FrameSystems::Draw));
}

/// The page as it was last drawn.
struct Drawn {
    serial: u32,
    spread: Spread,
    frame: Frame,
    blocks: Vec<DrawnBlock>,
}

struct DrawnBlock {
    block: Block,
    first_control: usize,
    node: Entity,
    parent: Entity,
}

fn draw_page(mut painter: Painter, mut drawn: Local<Option<Drawn>>) {
    let is_restyled = painter.style.is_changed();
    if !is_restyled && !painter.page.is_changed() {
        return;
    }
    let page = painter.page.clone();
    let is_new = drawn.as_ref().is_none_or(|old| old.serial != page.serial);
    let spread = page.blocks.iter().find_map(|block| match block {
        Block::NextColumn if painter.style.layout.has_two_columns() => Some(Spread::TwoColumns),
        Block::CardRow { across: 2.., .. } => Some(Spread::Broad),
        _ => None,
    });
    let spread = spread.unwrap_or(Spread::Narrow);
    if let Some(old) = drawn.take_if(|old| is_new || is_restyled || old.spread != spread) {
        painter.commands.entity(old.frame.root).despawn();
    }
    let drawn = drawn.get_or_insert_with(|| {
        let frame = match page.kind {
            PageKind::Sheet => painter.sheet(spread),
            PageKind::Study => painter.study(),
            PageKind::Toolbar | PageKind::Panel => painter.dock(is_new),
        };
        let name = Name::new(page.id.name);
        painter.commands.entity(frame.root).insert(name);
        Drawn {
            serial: page.serial,
            spread,
            frame,
            blocks: Vec::new(),
        }
    });

    let mut old_blocks = std::mem::take(&mut drawn.blocks).into_iter();
    let mut column = drawn.frame.columns[0];
    for (first_control, block) in page.numbered_blocks() {
        let parent = match block {
            Block::TitleBar { .. } | Block::Clock(..) => drawn.frame.pinned,
            Block::Alert(_) if page.kind != PageKind::Study => drawn.frame.pinned,
            Block::Result(_) | Block::UnderBoard(_) => drawn.frame.root,
            Block::NextColumn => std::mem::replace(&mut column, drawn.frame.columns[1]),
            _ => column,
        };
        let is_same = |old: &DrawnBlock| {
            (old.first_control, old.parent, &old.block) == (first_control, parent, block)
        };
        let node = match old_blocks.next() {
            Some(old) if is_same(&old) => {
                drawn.blocks.push(old);
                continue;
            }
            old => {
                old.inspect(|stale| painter.commands.entity(stale.node).despawn());
                painter.block(block, first_control)
            }
        };
        let earlier = drawn.blocks.iter().filter(|other| other.parent == parent);
        (painter.commands.entity(parent)).insert_children(earlier.count(), &[node]);
        drawn.blocks.push(DrawnBlock {
            block: block.clone(),
            first_control,
            node,
            parent,
        });
    }
    old_blocks.for_each(|stale| painter.commands.entity(stale.node).despawn());
}
