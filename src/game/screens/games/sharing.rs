//! Passing a game on.

use crate::{
    game::{
        app::{Abilities, Site, Source},
        history::{Share, ShareFormat, Shared},
        screens::parts::{group, sheet},
        ui::{Block, Control, Icon, Page},
    },
    text::words,
};

pub fn page(source: Source, site: &Site, abilities: &Abilities) -> Page {
    let main_label = match (abilities.has_share_sheet, site.0.is_some()) {
        (true, _) => words::SHARE,
        (false, true) => words::COPY_LINK,
        (false, false) => words::COPY_CODE,
    };
    let kind = |what, heading, about| {
        let button = |label, format| {
            Control::new(
                label,
                Share {
                    source,
                    what,
                    format,
                },
            )
        };
        let code = site
            .0
            .as_ref()
            .map(|_| button(words::COPY_CODE, ShareFormat::Code).quiet());
        let main = button(main_label.clone(), ShareFormat::Main)
            .with_icon(Icon::Share)
            .primary();
        let file = button(words::SAVE_FILE, ShareFormat::File).quiet();
        [
            group(heading, [main].into_iter().chain(code).chain([file])),
            Block::Note(about),
        ]
    };
    let challenge = kind(
        Shared::Challenge,
        words::SHARE_CHALLENGE,
        words::SHARE_CHALLENGE_ABOUT,
    );
    let whole = kind(
        Shared::WholeGame,
        words::SHARE_WHOLE,
        words::SHARE_WHOLE_ABOUT,
    );
    sheet(
        words::SHARE,
        challenge
            .into_iter()
            .chain([Block::NextColumn])
            .chain(whole),
    )
}
