//! The toolbar, which is the panel that shows whenever no other does.

use crate::game::{
    features::{
        hints::{Help, Hint},
        menu::MenuScreen,
    },
    prelude::*,
};

pub fn plugin(app: &mut App) {
    Panels::add(app, u8::MAX, "Toolbar", toolbar);
}

fn toolbar(world: &World) -> Option<Page> {
    let game = world.resource::<CurrentGame>().game();
    let redo = Control::icon(Icon::Redo, words::REDO, Redo).enabled_if(game.next_move().is_some());
    let hint = match world.resource::<Hint>().win_to_show() {
        Some(_) => Control::icon(Icon::Play, words::SHOW_WIN, Help::Hint),
        None => Control::icon(Icon::Hint, words::HINT, Help::Hint),
    };
    let row = buttons([
        new_game_button(),
        undo_button(game),
        redo,
        hint,
        menu_button(),
    ]);
    let blocks = [row]
        .into_iter()
        .chain(STATUS_LINE.entries(world).next().map(Block::Note));
    Some(Page::new(PageKind::Toolbar, words::TITLE, blocks.collect()).on_back(Open(MenuScreen)))
}

pub fn new_game_button() -> Control {
    Control::new(words::NEW_GAME, NewGame::SameRules)
}

pub fn undo_button(game: &Game) -> Control {
    Control::icon(Icon::Undo, words::UNDO, Help::Undo).enabled_if(!game.moves().is_empty())
}

pub fn menu_button() -> Control {
    Control::icon(Icon::Menu, words::MENU, Open(MenuScreen))
}
