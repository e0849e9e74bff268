//! What drawing a block needs. Each kind of block adds its own method to [`Painter`], in its own file.

pub use bevy::prelude::*;

pub use super::shape::*;
pub use crate::{
    game::{
        core::*,
        ui::{
            control::*,
            icon::{Icon, Icons},
            page::*,
            style::*,
        },
    },
    text::Phrase,
};

/// The gap between the blocks of a sheet.
pub const BLOCK_GAP: f32 = 8.0;
/// The least width and height of a control, in units: room for a finger.
pub const TARGET: f32 = 44.0;

#[derive(bevy::ecs::system::SystemParam)]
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

    pub fn add_filled(&mut self, parent: Entity, node: Node, fill: Color) -> Entity {
        self.add(parent, (node, BackgroundColor(fill)))
    }

    pub fn add_icon(&mut self, parent: Entity, icon: Icon, ink: Color) {
        let icon = self.icons.node(icon, ink);
        self.add(parent, icon);
    }

    pub fn bold(&mut self, parent: Entity, phrase: &Phrase, size: f32, ink: Color) -> Entity {
        self.add(parent, self.style.bold(phrase, size, ink))
    }

    pub fn regular(&mut self, parent: Entity, phrase: &Phrase, size: f32, ink: Color) -> Entity {
        self.add(parent, self.style.regular(phrase, size, ink))
    }
}
