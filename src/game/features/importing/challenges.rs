//! Plays someone else's tiles from the first move, or goes on with the game that the player began on them.

use crate::game::{
    features::{
        saved_games::{Received, Resume, Source, StartGame},
        saving::Autosave,
    },
    prelude::*,
};

pub fn plugin(app: &mut App) {
    app.add_observer(accept);
}

/// Plays the tiles of what was received, from the first move.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct AcceptChallenge;

fn accept(
    _: On<AcceptChallenge>,
    received: If<Res<Received>>,
    autosave: Res<Autosave>,
    mut commands: Commands,
) {
    let mut record = match received.record.game.moves() {
        [] => received.record.clone(),
        _ => received.record.challenge(),
    };
    // Given tiles could have been chosen to suit.
    record.marks.import |= !record.game.given_tiles().is_empty();
    let begun = autosave.with(|library| {
        library.keep_received(None);
        record.marks.seen = library.has_seen(record.game.setup().seed);
        library
            .answer_to(&record)
            .filter(|game| !game.summary.board.is_over())
    });
    match begun {
        Some(game) => commands.trigger(Resume(Source::Saved(game.id))),
        None => commands.trigger(StartGame::from(record)),
    }
}
