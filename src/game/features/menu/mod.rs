//! The menu that reaches everything. It has no entries of its own: each feature fills one of its slots.

use crate::game::prelude::*;

/// The wide entries at the top, for what people come for. [`lead`] makes one.
pub const MENU_LEADS: Slot<Block> = Slot::new("menu leads");
/// The row of things to do with the game in play.
pub const MENU_THIS_GAME: Slot<Control> = Slot::new("menu this game");
/// The row of screens about all of the player's games.
pub const MENU_ALL_GAMES: Slot<Control> = Slot::new("menu all games");
/// The two quiet rows at the bottom.
pub const MENU_OPTIONS: Slot<Control> = Slot::new("menu options");
pub const MENU_TOOLS: Slot<Control> = Slot::new("menu tools");

pub fn plugin(app: &mut App) {
    app.add_screen::<MenuScreen, _>(page);
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct MenuScreen;

/// An entry for [`MENU_LEADS`].
pub fn lead(control: Control, icon: Icon, detail: Phrase, badge: Option<Phrase>) -> Block {
    Block::ListItem(ListItem {
        control: control.with_icon(icon),
        badge,
        detail,
        tone: Tone::Plain,
    })
}

fn page(world: &World) -> Page {
    let rows = [
        Block::NextColumn,
        group(words::MENU_THIS_GAME, MENU_THIS_GAME.entries(world)),
        group(words::MENU_ALL_GAMES, MENU_ALL_GAMES.entries(world)),
        buttons(MENU_OPTIONS.entries(world).map(Control::quiet)),
        buttons(MENU_TOOLS.entries(world).map(Control::quiet)),
    ];
    sheet(words::MENU, MENU_LEADS.entries(world).chain(rows))
}
