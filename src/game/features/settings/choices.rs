//! The settings, and what the system prefers where they leave the choice to it.

use crate::{
    game::prelude::*,
    storage::{Motion, Settings, ThemeName},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemPreferences>()
        .add_observer(change_setting)
        .add_systems(RouteInput, claim_toggles.in_set(RouteSystems::Claim));
}

#[derive(Resource, Deref, DerefMut, PartialEq)]
pub struct ActiveSettings(pub Settings);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum ChangeSetting {
    Theme(Option<ThemeName>),
    Motion(Option<Motion>),
    /// The volume in percent, or `None` for mute.
    Volume(Option<u8>),
    Clock(bool),
    Arrows(bool),
    ToggleMute,
    ToggleFullScreen,
}

/// The player's preferences in their system, as far as the platform tells them.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SystemPreferences {
    pub is_dark: bool,
    pub wants_contrast: bool,
    pub wants_less_motion: bool,
    /// The main pointer is a finger, so there may be no keyboard.
    pub is_touch_screen: bool,
}

impl ActiveSettings {
    pub fn theme_under(&self, system: &SystemPreferences) -> ThemeName {
        self.theme
            .unwrap_or(match (system.wants_contrast, system.is_dark) {
                (true, _) => ThemeName::HighContrast,
                (false, true) => ThemeName::Dark,
                (false, false) => ThemeName::Light,
            })
    }

    pub fn motion_under(&self, system: &SystemPreferences) -> Motion {
        self.motion.unwrap_or(if system.wants_less_motion {
            Motion::Off
        } else {
            Motion::Normal
        })
    }
}

fn change_setting(
    change: On<ChangeSetting>,
    mut settings: ResMut<ActiveSettings>,
    mut notice: ResMut<Notice>,
) {
    match *change {
        ChangeSetting::Theme(theme) => settings.theme = theme,
        ChangeSetting::Motion(motion) => settings.motion = motion,
        ChangeSetting::Volume(volume) => {
            settings.muted = volume.is_none();
            settings.volume = volume.unwrap_or(settings.volume);
        }
        ChangeSetting::Clock(is_shown) => settings.shows_clock = is_shown,
        ChangeSetting::Arrows(are_shown) => settings.shows_arrows = are_shown,
        ChangeSetting::ToggleMute => {
            settings.muted ^= true;
            notice.news(if settings.muted {
                words::SOUND_IS_OFF
            } else {
                words::SOUND_IS_ON
            });
        }
        ChangeSetting::ToggleFullScreen => settings.full_screen ^= true,
    }
}

/// The keys for sound and full screen work on every screen.
fn claim_toggles(mut routing: Routing) {
    routing.claim(|signal| match signal {
        Signal::Command(KeyCommand::Mute) => Some(ChangeSetting::ToggleMute.into()),
        Signal::Command(KeyCommand::FullScreen) => Some(ChangeSetting::ToggleFullScreen.into()),
        _ => None,
    });
}
