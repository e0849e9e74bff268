//! Whether the desktop is dark: from winit, or on Linux from the desktop's settings portal.

use bevy::prelude::*;

use crate::game::{core::FrameSystems, features::settings::SystemPreferences};

#[cfg(not(target_os = "linux"))]
pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, follow_window_theme.in_set(FrameSystems::Devices));
}

#[cfg(not(target_os = "linux"))]
fn follow_window_theme(
    window: Single<Ref<Window>>,
    mut changes: MessageReader<bevy::window::WindowThemeChanged>,
    mut latest: Local<Option<bevy::window::WindowTheme>>,
    mut preferences: ResMut<SystemPreferences>,
) {
    *latest = changes
        .read()
        .last()
        .map(|change| change.theme)
        .or(*latest)
        .or(window.window_theme);
    preferences.is_dark = *latest == Some(bevy::window::WindowTheme::Dark);
}

#[cfg(target_os = "linux")]
pub use portal::plugin;

#[cfg(target_os = "linux")]
mod portal {
    use std::sync::{Arc, Mutex};

    use bevy::tasks::futures_lite::{StreamExt, future::block_on};
    use zbus::{Connection, Proxy, zvariant::OwnedValue};

    use super::*;
    use crate::game::core::waker;

    #[derive(Resource, Clone, Default)]
    struct Reported(Arc<Mutex<SystemPreferences>>);

    pub fn plugin(app: &mut App) {
        app.init_resource::<Reported>()
            .add_systems(Startup, start_listening)
            .add_systems(PreUpdate, take_report.in_set(FrameSystems::Devices));
    }

    /// Follows the desktop's settings portal. With no portal, the usual preferences stay.
    fn start_listening(world: &World) {
        let (reported, wake) = (world.resource::<Reported>().clone(), waker(world));
        let report = move |preferences: SystemPreferences| {
            if (reported.0.lock())
                .is_ok_and(|mut last| std::mem::replace(&mut *last, preferences) != preferences)
            {
                wake();
            }
        };
        let _ = std::thread::Builder::new()
            .name("portal".into())
            .spawn(|| block_on(listen(report)));
    }

    async fn listen(report: impl Fn(SystemPreferences)) -> zbus::Result<()> {
        let bus = Connection::session().await?;
        let (name, path) = (
            "org.freedesktop.portal.Desktop",
            "/org/freedesktop/portal/desktop",
        );
        let portal = Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings").await?;
        let mut changes = portal.receive_signal("SettingChanged").await?;
        let is_on = async |key: &str| {
            let value = portal
                .call::<_, _, OwnedValue>("Read", &("org.freedesktop.appearance", key))
                .await;
            value.is_ok_and(|value| value.downcast_ref::<u32>().is_ok_and(|number| number == 1))
        };
        loop {
            report(SystemPreferences {
                is_touch_screen: false,
                is_dark: is_on("color-scheme").await,
                wants_contrast: is_on("contrast").await,
                wants_less_motion: is_on("reduced-motion").await,
            });
            if changes.next().await.is_none() {
                return Ok(());
            }
        }
    }

    fn take_report(reported: Res<Reported>, mut preferences: ResMut<SystemPreferences>) {
        if let Ok(reported) = reported.0.lock() {
            preferences.set_if_neq(*reported);
        }
    }
}
