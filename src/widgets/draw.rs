//! Keeps the nodes in step with the page, redrawing only the blocks that changed.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Block, Page, PageKind,
    icon::Icons,
    scroll::{ScrollArea, ScrollThumb},
};
use crate::{
    app::FrameSystems,
    view::{layout::node_at, motion, style::Style},
};

const SHEET_WIDTH: f32 = 480.0;
const SHEET_PADDING: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_page.in_set(FrameSystems::Draw));
}

/// What drawing a block needs.
#[derive(SystemParam)]
pub struct Painter<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub style: Style<'w>,
    pub page: Res<'w, Page>,
    pub icons: ResMut<'w, Icons>,
    pub images: ResMut<'w, Assets<Image>>,
}

/// The page as it was last drawn.
pub struct Drawn {
    kind: PageKind,
    title: String,
    root: Entity,
    /// The parent of the first block, and of the others.
    parents: [Entity; 2],
    blocks: Vec<(usize, Block, Entity)>,
}

pub fn draw_page(
    mut painter: Painter,
    mut drawn: Local<Option<Drawn>>,
    scrolled: Query<&ScrollPosition, With<ScrollArea>>,
) {
    let is_restyled = painter.style.is_changed();
    if !is_restyled && !painter.page.is_changed() {
        return;
    }
    let page = painter.page.clone();
    let is_same = |old: &Drawn| old.kind == page.kind && old.title == page.title;
    let is_new = !drawn.as_ref().is_some_and(is_same);
    if let Some(old) = drawn.take_if(|_| is_new || is_restyled) {
        painter.commands.entity(old.root).despawn();
    }
    let drawn = drawn.get_or_insert_with(|| {
        let kept_scroll = scrolled.iter().next().filter(|_| !is_new).cloned();
        let (root, parents) = match page.kind {
            PageKind::Sheet => painter.sheet(kept_scroll.unwrap_or_default()),
            _ => painter.dock(is_new),
        };
        Drawn {
            kind: page.kind,
            title: page.title.clone(),
            root,
            parents,
            blocks: Vec::new(),
        }
    });

    let mut old_blocks = std::mem::take(&mut drawn.blocks).into_iter();
    for (place, (first, block)) in page.numbered_blocks().enumerate() {
        match old_blocks.next() {
            Some(old) if old.0 == first && old.1 == *block => drawn.blocks.push(old),
            old => {
                if let Some((.., stale)) = old {
                    painter.commands.entity(stale).despawn();
                }
                let node = painter.block(block, first);
                let parent = drawn.parents[place.min(1)];
                let position = place - usize::from(parent != drawn.parents[0]);
                (painter.commands.entity(parent)).insert_children(position, &[node]);
                drawn.blocks.push((first, block.clone(), node));
            }
        }
    }
    old_blocks.for_each(|(.., stale)| painter.commands.entity(stale).despawn());
}

impl Painter<'_, '_> {
    pub fn add(&mut self, parent: Entity, bundle: impl Bundle) -> Entity {
        self.commands.spawn((bundle, ChildOf(parent))).id()
    }

    fn dock(&mut self, is_new: bool) -> (Entity, [Entity; 2]) {
        let layout = *self.style.layout;
        let mut node = Node {
            flex_direction: FlexDirection::Column,
            row_gap: px(8),
            justify_content: match layout.is_wide {
                true => JustifyContent::Start,
                false => JustifyContent::SpaceEvenly,
            },
            ..node_at(layout.dock)
        };
        let mut dock = self.commands.spawn_empty();
        if self.page.kind == PageKind::Panel {
            node.padding = UiRect::all(px(8));
            node.border_radius = BorderRadius::all(px(18));
            node.justify_content = JustifyContent::SpaceBetween;
            if layout.is_wide {
                node.height = Val::Auto;
            }
            dock.insert(BackgroundColor(self.style.theme.panel.fill));
            if is_new {
                dock.insert(motion::settle_in());
            }
        }
        let dock = dock.insert(node).id();
        (dock, [dock; 2])
    }

    fn sheet(&mut self, scroll: ScrollPosition) -> (Entity, [Entity; 2]) {
        let window = self.style.layout.window;
        let side = ((window.x - SHEET_WIDTH) / 2.0).max(SHEET_PADDING);
        let column = |top: f32, bottom: f32| Node {
            flex_direction: FlexDirection::Column,
            flex_shrink: 0.0,
            row_gap: px(8),
            padding: UiRect::new(px(side), px(side), px(top), px(bottom)),
            ..default()
        };
        let cover = Node {
            flex_direction: FlexDirection::Column,
            ..node_at(Rect::from_corners(Vec2::ZERO, window))
        };
        let fill = BackgroundColor(self.style.theme.page);
        let root = self.commands.spawn((cover, fill, GlobalZIndex(2))).id();
        let top = ((window.y - 480.0) / 10.0).clamp(8.0, 24.0);
        let bar = self.add(root, column(top, 6.0));
        let rest = Node {
            flex_grow: 1.0,
            ..default()
        };
        let rest = self.add(root, rest);
        let area = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            flex_direction: FlexDirection::Column,
            overflow: Overflow::scroll_y(),
            ..default()
        };
        let area = self.add(rest, (ScrollArea, area, scroll));
        let body = self.add(area, column(6.0, 20.0));
        let thumb = Node {
            position_type: PositionType::Absolute,
            right: px(side - 10.0),
            width: px(4),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let fill = BackgroundColor(self.style.theme.surface.shaded(0.25).fill);
        self.add(rest, (ScrollThumb, thumb, fill));
        (root, [bar, body])
    }
}
