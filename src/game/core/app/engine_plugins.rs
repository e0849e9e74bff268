//! The parts of Bevy that lay the game out. They need no display and no GPU.
//!
//! `DefaultPlugins` would add sprites, lights and diagnostics to the web download.

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    camera::{CameraUpdateSystems, RenderTargetInfo},
    input::gamepad::RawGamepadEvent,
    prelude::*,
    ui::UiSystems,
};

/// Bevy with no window of the system's and no renderer. Input, tweens, layout and text all run. Tests read
/// the nodes that come of it, and the web page paints them on its canvas.
pub fn headless_plugins() -> PluginGroupBuilder {
    let window = Window {
        resolution: (480, 720).into(),
        ..default()
    };
    let windows = WindowPlugin {
        primary_window: Some(window),
        close_when_requested: false,
        ..default()
    };
    layout_plugins(windows).add(without_devices)
}

pub(super) fn layout_plugins(windows: WindowPlugin) -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(windows)
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::state::app::StatesPlugin)
}

/// Supplies what the game otherwise gets from the plugins of the renderer and of the input devices.
fn without_devices(app: &mut App) {
    // The game has its own hit test, so Bevy's need not have a mouse.
    app.configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false))
        .add_message::<RawGamepadEvent>()
        .init_asset::<Image>()
        .init_asset::<TextureAtlasLayout>()
        .init_resource::<ClearColor>()
        .add_systems(PostUpdate, fit_camera.in_set(CameraUpdateSystems));
    app.world_mut().spawn(Camera::default());
}

/// The UI takes its size from the camera.
fn fit_camera(window: Single<&Window>, mut camera: Single<&mut Camera>) {
    camera.computed.target_info = Some(RenderTargetInfo {
        physical_size: window.physical_size(),
        scale_factor: window.scale_factor(),
    });
}
