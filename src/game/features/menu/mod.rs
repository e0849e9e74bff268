//! The menu that reaches everything. It has no entries of its own: each feature adds one to its slot.

#[cfg(test)]
mod tests;

use crate::game::prelude::*;

/// The menu's entries. It is taken in at a glance for as long as it has at most eight.
pub const MENU: Slot<ListItem> = Slot::new("menu");

pub fn plugin(app: &mut App) {
    app.add_screen::<MenuScreen, _>(page);
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct MenuScreen;

fn page(world: &World) -> Page {
    let mut blocks = Vec::from_iter(MENU.entries(world).map(Block::ListItem));
    blocks.insert(blocks.len().div_ceil(2), Block::NextColumn);
    sheet(words::MENU, blocks)
}
