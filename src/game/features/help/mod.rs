//! The screen that says how to play.

#[cfg(test)]
mod tests;

use crate::{
    game::{
        features::{
            menu::MENU,
            saving::CurrentSave,
            settings::{ActiveSettings, Keyboard, arrows_choice},
        },
        prelude::*,
    },
    rules::spawn::NewTile,
};

pub fn plugin(app: &mut App) {
    app.add_screen::<HelpScreen, _>(page);
    MENU.fill(app, 70, |_| {
        let open = link(words::HELP, HelpScreen).with_icon(Icon::Help);
        Some(ListItem::new(open, words::MENU_HELP))
    });
    #[cfg(test)]
    tests::join_tour(app);
}

#[derive(Component, Clone, Debug, PartialEq)]
struct HelpScreen;

fn page(
    settings: Res<ActiveSettings>,
    keyboard: Res<Keyboard>,
    abilities: Res<Abilities>,
    save: Res<CurrentSave>,
) -> Page {
    let keys = KeyCommand::ALL
        .map(|command| Captioned::new(command, keyboard.key_list(&settings.keys, command)));
    let menu_key = Captioned::new(words::MENU, words::KEY_ESCAPE);
    let mut blocks = vec![
        // A player who needs the arrows may be unable to scroll to them.
        arrows_choice(&settings),
        picture(&[1, 0, 0, 0, 2, 0, 3, 0, 0], Some(3), words::HELP_SLIDE),
        picture(&[1, 0, 1, 3, 3, 0, 0, 0, 0], Some(7), words::HELP_MERGE),
        Block::Text(words::help_goal(Phrase::verbatim(save.goal))),
        Block::NextColumn,
        picture(
            &[9, 8, 7, 6, 2, 3, 4, 5, 1, 0, 0, 0, 0, 0, 0, 0],
            None,
            words::HELP_CORNER,
        ),
        Block::Text(words::HELP_SAVING),
        Block::Heading(words::HELP_POINTER_HEADING),
        Block::Text(compose::and_then(words::HELP_POINTER, words::HELP_ARROWS)),
        Block::Heading(words::KEYS),
        Block::Table(keys.into_iter().chain([menu_key]).collect()),
    ];
    blocks
        .extend((!keyboard.knows_slide_keys()).then_some(Block::Note(words::KEYS_UNKNOWN_LAYOUT)));
    blocks.push(Block::Note(words::HELP_SCREEN_KEYS));
    if abilities.has_gamepads {
        blocks.extend([
            Block::Heading(words::HELP_GAMEPAD_HEADING),
            Block::Text(words::HELP_GAMEPAD),
        ]);
    }
    sheet(words::HELP, blocks)
}

/// A board of these exponents. Given the cell of a new 2, also what a slide to the right makes of it.
fn picture(exponents: &[u8], new_tile: Option<usize>, caption: Phrase) -> Block {
    let mut before = Board::empty(Size::square_of(exponents.len()).expect("a square picture"));
    (exponents.iter().enumerate()).for_each(|(cell, &exponent)| before.set(cell, exponent));
    let slid = before.slide(Direction::Right).map(|slide| slide.board());
    let after = (slid.zip(new_tile)).map(|(slid, cell)| slid.with(NewTile { cell, exponent: 1 }));
    let after = after.map(|after| (Direction::Right, after));
    Block::Picture(Picture {
        before,
        after,
        caption,
    })
}
