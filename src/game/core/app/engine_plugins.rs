//! The parts of Bevy that the game uses, with a window and without one.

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

/// The parts of Bevy that the game needs. `DefaultPlugins` would add sprites, lights and diagnostics to
/// the web download.
pub fn bevy_plugins(windows: WindowPlugin) -> PluginGroupBuilder {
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
        .add(windows)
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

/// The parts of Bevy for tests and benchmarks, with no display and no GPU. Layout and text still run.
pub fn headless_plugins() -> PluginGroupBuilder {
    let window = Window {
        resolution: (480, 720).into(),
        ..default()
    };
    let no_gpu = WgpuSettings {
        backends: None,
        ..default()
    };
    let windows = WindowPlugin {
        primary_window: Some(window),
        close_when_requested: false,
        ..default()
    };
    (bevy_plugins(windows).disable::<WinitPlugin>()).set(RenderPlugin {
        render_creation: no_gpu.into(),
        ..default()
    })
}

/// Registers the kinds of asset that Bevy's systems expect. Their own plugins
/// would add their reflection to the download.
fn bare_assets(app: &mut App) {
    app.init_asset::<Mesh>()
        .init_asset::<bevy::mesh::skinning::SkinnedMeshInverseBindposes>()
        .init_asset::<TextureAtlasLayout>();
}
