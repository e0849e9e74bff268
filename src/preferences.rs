//! Changing the settings, and what the system would like where they leave the choice to it.

use bevy::prelude::*;

use crate::{
    action::Action,
    app::{Act, ActSystems},
    notice::Notice,
    storage::{Motion, Settings, ThemeName},
    words,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemLook>()
        .add_systems(Act, change_setting.in_set(ActSystems::Resolve));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Theme(Option<ThemeName>),
    Motion(Option<Motion>),
    Volume(u8),
    Muted(bool),
    ToggleMute,
    ToggleFullScreen,
}

/// As far as the platform tells.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SystemLook {
    pub is_dark: bool,
    pub wants_contrast: bool,
    pub wants_less_motion: bool,
}

impl SystemLook {
    pub fn theme(self, settings: &Settings) -> ThemeName {
        settings
            .theme
            .unwrap_or(match (self.wants_contrast, self.is_dark) {
                (true, _) => ThemeName::HighContrast,
                (false, true) => ThemeName::Dark,
                (false, false) => ThemeName::Light,
            })
    }

    pub fn motion(self, settings: &Settings) -> Motion {
        let usual = if self.wants_less_motion {
            Motion::Off
        } else {
            Motion::Normal
        };
        settings.motion.unwrap_or(usual)
    }
}

fn change_setting(action: Res<Action>, mut settings: ResMut<Settings>, mut notice: ResMut<Notice>) {
    let Action::Set(setting) = *action else {
        return;
    };
    match setting {
        Setting::Theme(theme) => settings.theme = theme,
        Setting::Motion(motion) => settings.motion = motion,
        Setting::Volume(volume) => (settings.volume, settings.muted) = (volume, false),
        Setting::Muted(muted) => settings.muted = muted,
        Setting::ToggleMute => {
            settings.muted ^= true;
            notice.news(if settings.muted {
                words::SOUND_IS_OFF
            } else {
                words::SOUND_IS_ON
            });
        }
        Setting::ToggleFullScreen => settings.full_screen ^= true,
    }
}
