//! The parts of Bevy that the game uses.

use bevy::{
    app::PluginGroupBuilder,
    asset::AssetMetaCheck,
    prelude::*,
    render::{RenderApp, RenderPlugin, settings::WgpuSettings},
    sprite_render::SpriteAssetEvents,
    winit::WinitPlugin,
};

/// `DefaultPlugins` would add sprites, lights and diagnostics to the web download.
pub fn plugins(window: Window) -> PluginGroupBuilder {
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
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
        .add(bevy::image::TextureAtlasPlugin)
        .add(stand_in_for_sprites)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::state::app::StatesPlugin)
}

/// The same with no display and no GPU, for tests and benchmarks. Layout and text still run.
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

/// The UI renderer learns of changed images through a resource that the sprite renderer fills.
fn stand_in_for_sprites(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<SpriteAssetEvents>()
            .add_systems(ExtractSchedule, bevy::sprite_render::extract_sprite_events);
    }
}
