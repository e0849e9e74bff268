//! The settings.

use bevy::prelude::*;

use crate::{
    game::{
        app::{Abilities, Screen},
        screens::parts::{buttons, choice, group, link, sheet},
        settings::{ActiveSettings, ChangeSetting},
        ui::{Block, Control, Icon, Page},
    },
    storage::{Motion, ThemeName},
    text::words,
};

const VOLUMES: [u8; 4] = [25, 50, 75, 100];

pub fn page(settings: Res<ActiveSettings>, abilities: Res<Abilities>) -> Page {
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
    let mut blocks = vec![
        // First, and with a picture, for someone who cannot read this screen.
        buttons([link(words::LANGUAGE, Screen::Language).with_icon(Icon::Globe)]),
        choice(words::THEME, themes, settings.theme, ChangeSetting::Theme),
        choice(
            words::MOTION,
            motions,
            settings.motion,
            ChangeSetting::Motion,
        ),
        choice(
            words::CLOCK,
            [(false, words::CLOCK_HIDDEN), (true, words::CLOCK_SHOWN)],
            settings.shows_clock,
            ChangeSetting::Clock,
        ),
        Block::NextColumn,
    ];
    if abilities.has_sound {
        let volumes = VOLUMES.map(|number| (Some(number), words::percent(number)));
        let (volumes, chosen) = (
            [(None, words::MUTE)].into_iter().chain(volumes),
            (!settings.muted).then_some(settings.volume),
        );
        blocks.push(choice(words::SOUND, volumes, chosen, ChangeSetting::Volume));
    }
    let full_screen = Control::new(words::FULL_SCREEN, ChangeSetting::ToggleFullScreen)
        .chosen_if(settings.full_screen);
    blocks.push(group(
        words::SETTINGS_OTHER,
        ([link(words::KEYS, Screen::Keys)].into_iter())
            .chain(abilities.has_full_screen.then_some(full_screen))
            .chain([link(words::ABOUT, Screen::About)]),
    ));
    let lacking = match (abilities.has_sound, abilities.has_gamepads) {
        (false, false) => Some(words::BUILT_WITHOUT_BOTH),
        (false, true) => Some(words::BUILT_WITHOUT_SOUND),
        (true, false) => Some(words::BUILT_WITHOUT_GAMEPADS),
        (true, true) => None,
    };
    blocks.extend(lacking.map(Block::Note));
    sheet(words::SETTINGS, blocks)
}
