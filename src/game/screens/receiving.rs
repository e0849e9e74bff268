//! Opening someone else's game.

use super::{
    game_card::plain_card,
    parts::{buttons, cancel, progress, sheet},
};
use crate::{
    game::{
        history::{Opening, Received, Restart, Resume},
        navigation::Source,
        services::Abilities,
        study::Analyse,
        transfer::Transfer,
        ui::{Block, Control, Page},
    },
    storage::Summary,
    text::words,
};

pub fn import_page(abilities: &Abilities) -> Page {
    let paste = Control::new(words::PASTE, Transfer::Paste).primary();
    let pick =
        (abilities.can_pick_files).then(|| Control::new(words::PICK_FILE, Transfer::PickFile));
    sheet(
        words::IMPORT,
        [
            Block::Text(words::IMPORT_ABOUT),
            buttons([paste].into_iter().chain(pick)),
        ],
    )
}

pub fn opening_page(Opening(record): &Opening) -> Page {
    let bar = progress(record.share_played(), |percent| words::Opening { percent });
    sheet(words::SHARED_GAME, [bar, buttons([cancel()])])
}

pub fn received_page(Received(record): &Received) -> Page {
    let source = Source::Received;
    let restart = Control::new(words::PLAY_SAME_TILES, Restart(source));
    let about = [
        Block::Card(plain_card(&Summary::of(record))),
        Block::Note(words::OWN_GAME_STAYS),
    ];
    if record.game.moves().is_empty() {
        return sheet(
            words::CHALLENGE,
            about.into_iter().chain([buttons([restart.primary()])]),
        );
    }
    let rows = [
        buttons([Control::new(words::WATCH, Analyse(source)).primary()]),
        buttons([Control::new(words::ADD_AND_RESUME, Resume(source))]),
        buttons([restart]),
    ];
    sheet(words::SHARED_GAME, about.into_iter().chain(rows))
}
