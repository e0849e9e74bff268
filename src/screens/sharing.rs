//! Passing a game on, and opening someone else's.

use super::{Facts, history::card, sheet};
use crate::{
    action::{Action, Errand, Form, Source, Use},
    storage::Summary,
    widgets::{Block, Control, Page},
    words,
};

const IS_WEB: bool = cfg!(target_arch = "wasm32");

pub fn share_page(facts: &Facts, source: Source) -> Page {
    let forms = [
        (Form::Link, words::COPY_LINK),
        (Form::Code, words::COPY_CODE),
        (Form::File, words::SAVE_FILE),
    ];
    let buttons = |forms: &[(Form, &str)], purpose: fn(Form) -> Use| {
        (forms.iter())
            .filter(|(form, _)| *form != Form::Link || facts.site.0.is_some())
            .map(|&(form, label)| Control::new(label, Action::Use(source, purpose(form))))
            .collect()
    };
    let mut blocks = vec![
        Block::Choice(words::SHARE_WHOLE.into(), buttons(&forms, Use::Share)),
        Block::Note(words::SHARE_WHOLE_ABOUT.into()),
        Block::Choice(
            words::SHARE_CHALLENGE.into(),
            buttons(&forms[..2], Use::Challenge),
        ),
        Block::Note(words::SHARE_CHALLENGE_ABOUT.into()),
    ];
    blocks.extend(
        facts
            .site
            .0
            .is_none()
            .then(|| Block::Note(words::SHARE_NO_SITE.into())),
    );
    sheet(words::SHARE, blocks)
}

pub fn import_page() -> Page {
    let mut buttons = vec![Control::new(words::PASTE, Action::Errand(Errand::Paste)).primary()];
    buttons
        .extend(IS_WEB.then(|| Control::new(words::PICK_FILE, Action::Errand(Errand::PickFile))));
    sheet(
        words::IMPORT,
        [
            Block::Text(words::IMPORT_ABOUT.into()),
            Block::Buttons(buttons),
        ],
    )
}

pub fn received_page(facts: &Facts) -> Page {
    let Some(record) = &facts.received.0 else {
        return import_page();
    };
    let to =
        |label: &str, purpose: Use| Control::new(label, Action::Use(Source::Received, purpose));
    let restart = to(words::PLAY_SAME_TILES, Use::Restart);
    let (title, buttons) = match record.game.moves() {
        [] => (words::CHALLENGE, vec![vec![restart.primary()]]),
        _ => {
            let watch = to(words::WATCH, Use::Watch).primary();
            let rows = vec![
                vec![watch, to(words::REVIEW, Use::Review)],
                vec![to(words::ADD_AND_RESUME, Use::Resume)],
                vec![restart],
            ];
            (words::SHARED_GAME, rows)
        }
    };
    let about = [
        Block::Card(card(&Summary::of(record))),
        Block::Note(words::OWN_GAME_STAYS.into()),
    ];
    sheet(
        title,
        about
            .into_iter()
            .chain(buttons.into_iter().map(Block::Buttons)),
    )
}
