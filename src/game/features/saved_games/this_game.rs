//! The screen of the game in play: its card, and what other features offer to do with it.

use super::card::plain_card;
use crate::game::{
    features::{menu::MENU, saving::CurrentSave},
    prelude::*,
};

/// Things to do with the game in play.
pub const THIS_GAME: Slot<Control> = Slot::new("this game");

pub fn plugin(app: &mut App) {
    app.add_screen::<ThisGameScreen, _>(page);
    MENU.fill(app, 30, |_| {
        let open = link(words::THIS_GAME, ThisGameScreen).with_icon(Icon::Play);
        Some(ListItem::new(open, words::MENU_THIS_GAME))
    });
}

#[derive(Component, Clone, Debug, PartialEq)]
struct ThisGameScreen;

fn page(world: &World, save: Res<CurrentSave>) -> Page {
    let card = Block::Card(plain_card(&save));
    let offers = THIS_GAME.entries(world).map(|offer| buttons([offer]));
    sheet(words::THIS_GAME, [card, Block::NextColumn]).and(offers)
}
