//! The settings, and how to play.

use super::{Facts, Screen, choice, sheet};
use crate::{
    action::Action,
    input::keymap::COMMANDS,
    preferences::Setting,
    storage::{Motion, ThemeName},
    widgets::{Block, Control, Page},
    words,
};

const HAS_SOUND: bool = cfg!(any(feature = "sound", not(target_os = "linux")));
const HAS_GAMEPAD: bool = cfg!(any(feature = "gamepad", not(target_os = "linux")));
const VOLUMES: [u8; 4] = [25, 50, 75, 100];

pub fn page(facts: &Facts) -> Page {
    let settings = &facts.settings;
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
        choice(words::THEME, themes, settings.theme, |theme| {
            Action::Set(Setting::Theme(theme))
        }),
        choice(words::MOTION, motions, settings.motion, |motion| {
            Action::Set(Setting::Motion(motion))
        }),
    ];
    if HAS_SOUND {
        let volumes = VOLUMES.map(|volume| (Some(volume), words::percent(volume)));
        let volumes = [(None, words::MUTE.to_owned())].into_iter().chain(volumes);
        let set =
            |volume: Option<u8>| Action::Set(volume.map_or(Setting::Muted(true), Setting::Volume));
        blocks.push(choice(
            words::SOUND,
            volumes,
            Some(settings.volume).filter(|_| !settings.muted),
            set,
        ));
    }
    let full_screen = Control::new(words::FULL_SCREEN, Action::Set(Setting::ToggleFullScreen));
    let keys = Control::new(words::KEYS, Action::Open(Screen::Keys));
    blocks.push(Block::Choice(
        words::SETTINGS_OTHER.into(),
        vec![keys, full_screen.chosen_if(settings.full_screen)],
    ));
    blocks.extend((!HAS_SOUND || !HAS_GAMEPAD).then(|| {
        Block::Note(words::built_without(match (HAS_SOUND, HAS_GAMEPAD) {
            (false, false) => words::SOUND_OR_GAMEPADS,
            (false, true) => words::LACKS_SOUND,
            _ => words::LACKS_GAMEPADS,
        }))
    }));
    sheet(words::SETTINGS, blocks)
}

pub fn help_page(facts: &Facts) -> Page {
    let text = |words: &str| Block::Text(words.into());
    let keys =
        COMMANDS.map(|command| (command.name().to_owned(), facts.settings.key_list(command)));
    let menu_key = (words::MENU.to_owned(), words::ESCAPE_KEY.to_owned());
    let mut blocks = vec![
        text(words::HELP_RULES),
        text(words::HELP_GOAL),
        text(words::HELP_SAVING),
        Block::Heading(words::HELP_POINTER_HEADING.into()),
        text(words::HELP_POINTER),
        Block::Heading(words::KEYS.into()),
        Block::Table(keys.into_iter().chain([menu_key]).collect()),
        Block::Note(words::HELP_SCREEN_KEYS.into()),
    ];
    if HAS_GAMEPAD {
        blocks.extend([
            Block::Heading(words::HELP_GAMEPAD_HEADING.into()),
            text(words::HELP_GAMEPAD),
        ]);
    }
    sheet(words::HELP, blocks)
}
