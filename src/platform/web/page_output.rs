//! What the game tells the page, and asks of it.

use bevy::prelude::*;

use super::host;
use crate::game::{
    core::{CurrentGame, FrameSystems},
    features::{
        accessibility::Narration,
        backups::{MOVES_WORTH_KEEPING, StorageWarning},
        saving::{CurrentSave, SaveStatus},
        settings::{ActiveSettings, Languages, SystemPreferences},
        sound::{SAMPLES_A_SECOND, Sound},
    },
    services::Transfer,
    ui::{Page, Translator},
};

pub fn plugin(app: &mut App) {
    let publish = (
        play_sounds,
        follow_settings,
        follow_language.run_if(resource_changed::<Translator>),
        report_unsaved_games,
        protect_storage,
        keep_screen_on,
        send_narration.run_if(resource_changed::<Narration>),
    );
    app.add_observer(transfer)
        .add_systems(Last, publish.chain().in_set(FrameSystems::Publish));
}

fn transfer(transfer: On<Transfer>) {
    match transfer.event() {
        Transfer::Copy(text) => host::copy(text),
        Transfer::Share(text) => host::share(text),
        Transfer::Paste => host::paste(),
        Transfer::SaveFile { name, text } => host::save_file(name, text),
        Transfer::PickFile(_) => host::pick_file(),
        Transfer::OpenOwnTab => host::open_own_tab(),
        Transfer::ShowLicences => host::show_licences(),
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

fn follow_language(translator: Res<Translator>, languages: Res<Languages>) {
    host::set_language(translator.locale().tag, languages.asked_for.is_some());
}

fn report_unsaved_games(save: Res<CurrentSave>, status: Res<SaveStatus>) {
    if save.is_changed() || status.is_changed() {
        host::set_unsaved(status.error.is_some(), status.unsaved_games);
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

/// Nobody touches a phone while a game plays itself, so its screen would dim.
fn keep_screen_on(page: Res<Page>, mut was_wanted: Local<bool>) {
    if std::mem::replace(&mut *was_wanted, page.plays_itself) != page.plays_itself {
        host::keep_screen_on(page.plays_itself);
    }
}

fn send_narration(narration: Res<Narration>) -> Result {
    host::narrate(&serde_json::to_string(&*narration)?);
    Ok(())
}
