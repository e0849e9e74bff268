//! All of the player's games: listing them, changing between them, and passing them on.

mod challenges;
mod daily;
mod list;
mod lookup;
mod receiving;
mod sharing;
mod switching;

use bevy::prelude::*;

pub use {
    challenges::AcceptChallenge,
    daily::{PlayDaily, ShareDailyResult, daily_game},
    list::{GameList, SaveList},
    lookup::Lookup,
    receiving::{KeptShare, Opening, Receive, Received, ReceivedBoard},
    sharing::{Share, ShareFormat, Shared},
    switching::{DeleteGame, NewGame, Resume, SawTiles, StartGame},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        list::plugin,
        receiving::plugin,
        switching::plugin,
        sharing::plugin,
        daily::plugin,
        challenges::plugin,
    ));
}
