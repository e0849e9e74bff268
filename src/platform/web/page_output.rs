//! What the game tells the page, and asks of it.

use bevy::{diagnostic::FrameCount, prelude::*};

use super::host;
use crate::game::{
    accessibility::Narration,
    autosave::{Autosave, SaveStatus},
    backups::StorageWarning,
    idle::{Awake, FIRST_WHOLE_FRAME},
    schedule::FrameSystems,
    settings::{ActiveSettings, SystemPreferences},
    sound::{SAMPLES_A_SECOND, Sound},
    transfer::Transfer,
    turn::CurrentGame,
};
use crate::storage::Library;

/// Some browsers ask the player before they keep storage for good, so there must be a game to keep.
const MOVES_WORTH_KEEPING: usize = 50;

pub fn plugin(app: &mut App) {
    let publish = (
        hand_over,
        play_sounds,
        follow_settings,
        report_unsaved_games,
        protect_storage,
        send_narration.run_if(resource_changed::<Narration>),
    );
    app.add_observer(transfer)
        .add_systems(Last, publish.chain().in_set(FrameSystems::Publish));
}

fn hand_over(frames: Res<FrameCount>, mut is_ready: Local<bool>, mut awake: ResMut<Awake>) {
    if frames.0 < FIRST_WHOLE_FRAME {
        awake.stay();
    } else if !std::mem::replace(&mut *is_ready, true) {
        host::ready();
    }
}

fn transfer(transfer: On<Transfer>) {
    match transfer.event() {
        Transfer::Copy(text) => host::copy(text),
        Transfer::Share(text) => host::share(text),
        Transfer::Paste => host::paste(),
        Transfer::SaveFile { name, text } => host::save_file(name, text),
        Transfer::PickFile => host::pick_file(),
    }
}

fn play_sounds(mut sounds: MessageReader<Sound>) {
    for sound in sounds.read() {
        host::play_sound(&sound.cue.samples(sound.volume), SAMPLES_A_SECOND);
    }
}

fn follow_settings(settings: Res<ActiveSettings>, system: Res<SystemPreferences>) -> Result {
    if settings.is_changed() || system.is_changed() {
        host::set_theme(serde_json::to_string(&settings.theme_under(&system))?.trim_matches('"'));
        host::set_full_screen(settings.full_screen);
    }
    Ok(())
}

fn report_unsaved_games(
    current: Res<CurrentGame>,
    status: Res<SaveStatus>,
    autosave: Res<Autosave>,
) {
    if current.is_changed() || status.is_changed() {
        let backup = || {
            autosave
                .library
                .with(Library::backup_of_unsaved)
                .to_json()
                .ok()
        };
        host::set_unsaved(
            status.error.as_ref().and_then(|_| backup()),
            status.unsaved_games,
        );
    }
}

fn protect_storage(
    current: Res<CurrentGame>,
    warning: Option<Res<StorageWarning>>,
    mut has_asked: Local<bool>,
) {
    if current.game().moves().len() >= MOVES_WORTH_KEEPING
        && !std::mem::replace(&mut *has_asked, true)
    {
        host::ask_to_keep_storage();
    }
    if warning.is_some_and(|warning| warning.is_changed() && warning.is_on_show()) {
        host::note_told_of_risk();
    }
}

fn send_narration(narration: Res<Narration>) -> Result {
    host::narrate(&serde_json::to_string(&*narration)?);
    Ok(())
}
