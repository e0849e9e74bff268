//! Passes a game on, as a code, a link or a file.

use bevy::prelude::*;

use super::lookup::Lookup;
use crate::{
    game::app::{FileKind, Site, Source, Transfer, WallClock},
    storage::Notebook,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Site>().add_observer(share);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Share {
    pub source: Source,
    pub what: Shared,
    pub format: ShareFormat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shared {
    WholeGame,
    /// The tiles without the moves, and the score to beat.
    Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareFormat {
    /// A link, or a code where the site is not known.
    Main,
    Code,
    File,
}

fn share(
    share: On<Share>,
    mut lookup: Lookup,
    site: Res<Site>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let Some(record) = lookup.record(share.source) else {
        return;
    };
    let (today, score) = (clock.today(), record.game.score());
    let (record, kind) = match share.what {
        Shared::WholeGame => (record, ""),
        Shared::Challenge => (record.challenge(), "challenge-"),
    };
    if let (Shared::Challenge, Some(target)) = (share.what, record.target) {
        let sent = Notebook::of_sent_challenge(record.game.setup().seed, target, clock.now());
        lookup.autosave.queue_notes(sent);
    }
    commands.trigger(match (share.format, &site.0) {
        (ShareFormat::File, _) => Transfer::SaveFile {
            name: FileKind::Game.name(format_args!("{kind}{today}-{score}")),
            text: record.to_json(),
        },
        (ShareFormat::Main, Some(site)) => Transfer::Share(format!("{site}#{}", record.to_code())),
        (ShareFormat::Main, None) | (ShareFormat::Code, _) => Transfer::Copy(record.to_code()),
    });
}
