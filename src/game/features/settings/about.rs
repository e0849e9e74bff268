//! The screen with the version, and the way to the licence notices.

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_screen::<AboutScreen, _>(page);
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct AboutScreen;

fn page(abilities: Res<Abilities>) -> Page {
    let version = Phrase::verbatim(env!("CARGO_PKG_VERSION"));
    let notices = match abilities.has_licence_notices {
        true => button(words::LICENCES, Transfer::ShowLicences),
        false => Block::Note(words::LICENCES_NOT_HERE),
    };
    sheet(
        words::ABOUT,
        [
            Block::Heading(words::about_version(version)),
            Block::Text(words::ABOUT_LICENCE),
            Block::Text(words::ABOUT_PARTS),
            notices,
        ],
    )
}
