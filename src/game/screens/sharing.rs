//! Passing a game on.

use super::parts::{group, sheet};
use crate::{
    game::{
        history::{Share, ShareFormat, Shared},
        navigation::Source,
        services::Site,
        ui::{Block, Control, Page},
    },
    text::words,
};

pub fn page(source: Source, site: &Site) -> Page {
    let button = |label, what, format| {
        Control::new(
            label,
            Share {
                source,
                what,
                format,
            },
        )
    };
    let copy_buttons = |what| {
        let link = site
            .0
            .as_ref()
            .map(|_| button(words::COPY_LINK, what, ShareFormat::Link));
        link.into_iter()
            .chain([button(words::COPY_CODE, what, ShareFormat::Code)])
    };
    let file = button(words::SAVE_FILE, Shared::WholeGame, ShareFormat::File);
    let blocks = [
        group(
            words::SHARE_WHOLE,
            copy_buttons(Shared::WholeGame).chain([file]),
        ),
        Block::Note(words::SHARE_WHOLE_ABOUT),
        group(words::SHARE_CHALLENGE, copy_buttons(Shared::Challenge)),
        Block::Note(words::SHARE_CHALLENGE_ABOUT),
    ];
    let no_site = site
        .0
        .is_none()
        .then_some(Block::Note(words::SHARE_NO_SITE));
    sheet(words::SHARE, blocks.into_iter().chain(no_site))
}
