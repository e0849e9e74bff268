//! The settings screen.

use super::{
    about::AboutScreen,
    choices::{ActiveSettings, ChangeSetting},
    keys::KeysScreen,
    language_screen::LanguageScreen,
};
use crate::{
    game::{features::menu::MENU, prelude::*},
    storage::{Motion, ThemeName},
};

const VOLUMES: [u8; 4] = [25, 50, 75, 100];

pub fn plugin(app: &mut App) {
    app.add_screen::<SettingsScreen, _>(page);
    MENU.fill(app, 80, |_| {
        let open = link(words::SETTINGS, SettingsScreen).with_icon(Icon::Settings);
        Some(ListItem::new(open, words::MENU_SETTINGS))
    });
}

#[derive(Component, Clone, Debug, PartialEq)]
struct SettingsScreen;

fn page(settings: Res<ActiveSettings>, abilities: Res<Abilities>) -> Page {
    let themes = [
        (None, words::FOLLOW_SYSTEM),
        (Some(ThemeName::Light), words::THEME_LIGHT),
        (Some(ThemeName::Dark), words::THEME_DARK),
        (Some(ThemeName::HighContrast), words::THEME_HIGH_CONTRAST),
    ];
    let motions = [
        (None, words::FOLLOW_SYSTEM),
        (Some(Motion::Off), words::MOTION_OFF),
        (Some(Motion::Slow), words::MOTION_SLOW),
        (Some(Motion::Normal), words::MOTION_NORMAL),
        (Some(Motion::Fast), words::MOTION_FAST),
    ];
    let clocks = [(false, words::HIDE), (true, words::SHOW)];
    let (motion, clock) = (settings.motion, settings.shows_clock);
    let mut blocks = vec![
        // The language comes first, and has a picture, for someone who cannot read this screen.
        buttons([link(words::LANGUAGE, LanguageScreen).with_icon(Icon::Globe)]),
        choice(words::THEME, themes, settings.theme, ChangeSetting::Theme),
        choice(words::MOTION, motions, motion, ChangeSetting::Motion),
        choice(words::CLOCK, clocks, clock, ChangeSetting::Clock),
        Block::NextColumn,
        arrows_choice(&settings),
    ];
    let volumes = VOLUMES.map(|number| (Some(number), words::percent(number)));
    let volumes = [(None, words::MUTE)].into_iter().chain(volumes);
    let chosen = (!settings.muted).then_some(settings.volume);
    blocks.push(choice(words::SOUND, volumes, chosen, ChangeSetting::Volume));
    let full_screen = Control::new(words::FULL_SCREEN, ChangeSetting::ToggleFullScreen)
        .chosen_if(settings.full_screen);
    blocks.push(group(
        words::SETTINGS_OTHER,
        ([link(words::KEYS, KeysScreen)].into_iter())
            .chain(abilities.has_full_screen.then_some(full_screen))
            .chain([link(words::ABOUT, AboutScreen)]),
    ));
    blocks.extend((!abilities.has_gamepads).then_some(Block::Note(words::BUILT_WITHOUT_GAMEPADS)));
    sheet(words::SETTINGS, blocks)
}

/// The choice of arrows on the screen, which How to play offers too.
pub fn arrows_choice(settings: &ActiveSettings) -> Block {
    let (options, chosen) = (
        [(false, words::HIDE), (true, words::SHOW)],
        settings.shows_arrows,
    );
    choice(words::ARROWS, options, chosen, ChangeSetting::Arrows)
}
