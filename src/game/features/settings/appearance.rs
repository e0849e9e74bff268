//! Applies the chosen theme, and the chosen speed of motion.

use bevy_tweening::{AnimationSystem, TweenAnim};

use super::choices::{ActiveSettings, SystemPreferences};
use crate::{
    game::prelude::*,
    storage::{Motion, ThemeName},
};

pub fn plugin(app: &mut App) {
    let before_tweens_step = set_speed
        .after(FrameSystems::Draw)
        .before(AnimationSystem::AnimationUpdate);
    app.add_systems(
        Update,
        (
            choose_theme.in_set(FrameSystems::Measure),
            before_tweens_step,
        ),
    );
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        match name {
            ThemeName::Light => Self::default(),
            ThemeName::Dark => Self::from_json(include_str!("../../../../assets/themes/dark.json")),
            ThemeName::HighContrast => {
                Self::from_json(include_str!("../../../../assets/themes/high-contrast.json"))
            }
        }
    }
}

fn choose_theme(
    (settings, system): (Res<ActiveSettings>, Res<SystemPreferences>),
    mut chosen: Local<Option<ThemeName>>,
    mut theme: ResMut<Theme>,
) {
    let name = settings.theme_under(&system);
    if chosen.replace(name) != Some(name) {
        *theme = name.into();
    }
}

fn set_speed(
    settings: Res<ActiveSettings>,
    system: Res<SystemPreferences>,
    mut tweens: Query<&mut TweenAnim>,
) {
    let speed = match settings.motion_under(&system) {
        // Every tween ends in its first step, before it is drawn. One of no length would never
        // apply its lens.
        Motion::Off => 1e7,
        Motion::Slow => 0.5,
        Motion::Normal => 1.0,
        Motion::Fast => 2.0,
    };
    tweens.iter_mut().for_each(|mut tween| tween.speed = speed);
}
