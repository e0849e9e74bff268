//! Says what a game's first hint or undo does to the best score.

use bevy::prelude::*;

use crate::{
    game::{
        app::{AfterIntent, IntentSystems, Mode, Notice},
        turn::CurrentGame,
    },
    storage::Millis,
    text::words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(AfterIntent, tell_of_first_help.in_set(IntentSystems::Stage));
}

/// `unassisted` is the start and seed of the game in play, for as long as that has had no help.
fn tell_of_first_help(
    (current, mode): (Res<CurrentGame>, Res<State<Mode>>),
    mut unassisted: Local<Option<(Millis, u64)>>,
    mut notice: ResMut<Notice>,
) {
    let game = Some((current.saved().started, current.game().setup().seed));
    let before = std::mem::replace(
        &mut *unassisted,
        game.filter(|_| !current.record().is_assisted()),
    );
    if before == game && unassisted.is_none() && *mode == Mode::Play {
        notice.news(words::FIRST_HELP);
    }
}
