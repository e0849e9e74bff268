//! The version, and the way to the licence notices.

use crate::{
    game::{
        app::{Abilities, Transfer},
        screens::parts::{buttons, sheet},
        ui::{Block, Control, Page},
    },
    text::{Phrase, words},
};

pub fn page(abilities: &Abilities) -> Page {
    let version = Phrase::verbatim(env!("CARGO_PKG_VERSION"));
    let notices = match abilities.has_licence_notices {
        true => buttons([Control::new(words::LICENCES, Transfer::ShowLicences)]),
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
