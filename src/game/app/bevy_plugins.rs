//! The parts of Bevy that the game uses.

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    prelude::*,
    render::{
        RenderPlugin,
        settings::{PowerPreference, WgpuSettings},
    },
    winit::WinitPlugin,
};

use super::drawing;

/// `DefaultPlugins` would add sprites, lights and diagnostics to the web download.
pub fn plugins(window: Window) -> PluginGroupBuilder {
    let gpu = WgpuSettings {
        // A board needs no gaming GPU, and waking one drains a laptop. `WGPU_POWER_PREF` overrides it.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        ..default()
    };
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin {
            primary_window: Some(window),
            // `autosave` asks first, if a game is unsaved.
            close_when_requested: false,
            ..default()
        })
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .add(WinitPlugin::default())
        .add(RenderPlugin {
            render_creation: gpu.into(),
            ..default()
        })
        .add(ImagePlugin::default())
        .add(bare_assets)
        .add(bevy::camera::CameraPlugin)
        .add(drawing::plugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::state::app::StatesPlugin)
}

/// The same with no display and no GPU, for tests and benchmarks. Layout and text still run.
#[cfg(any(test, feature = "internals"))]
pub fn headless_plugins() -> PluginGroupBuilder {
    let window = Window {
        resolution: (480, 720).into(),
        ..default()
    };
    let no_gpu = WgpuSettings {
        backends: None,
        ..default()
    };
    (plugins(window).disable::<WinitPlugin>()).set(RenderPlugin {
        render_creation: no_gpu.into(),
        ..default()
    })
}

/// Bevy's systems need these to exist. Their own plugins would add their reflection to the download.
fn bare_assets(app: &mut App) {
    app.init_asset::<Mesh>()
        .init_asset::<bevy::mesh::skinning::SkinnedMeshInverseBindposes>()
        .init_asset::<TextureAtlasLayout>();
}
