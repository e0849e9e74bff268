//! What drawing a block needs. Each kind of block adds its own method, in its own file.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::game::ui::{icon::Icons, page::Page, style::Style};

pub const GAP: f32 = 6.0;
/// The gap between the blocks of a sheet.
pub const BLOCK_GAP: f32 = 8.0;
pub const RADIUS: f32 = 12.0;
/// The least width and height of a control, in units: room for a finger.
pub const TARGET: f32 = 44.0;

#[derive(SystemParam)]
pub struct Painter<'w, 's> {
    pub commands: Commands<'w, 's>,
    pub style: Style<'w>,
    pub page: Res<'w, Page>,
    pub icons: Icons<'w>,
}

impl Painter<'_, '_> {
    pub fn add(&mut self, parent: Entity, bundle: impl Bundle) -> Entity {
        self.commands.spawn((bundle, ChildOf(parent))).id()
    }
}

pub fn row() -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(GAP),
        row_gap: px(GAP),
        ..default()
    }
}

pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        ..default()
    }
}

/// A node with padding and round corners added.
pub fn boxed(node: Node) -> Node {
    Node {
        padding: UiRect::all(px(10)),
        border_radius: BorderRadius::all(px(RADIUS)),
        ..node
    }
}
