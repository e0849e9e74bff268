//! The parts of Bevy that open a window and draw in it. The web page has a canvas in their place.

mod drawing;
mod gpu;
pub mod sleep;

use bevy::{app::PluginGroupBuilder, prelude::*, winit::WinitPlugin};

use super::engine_plugins::layout_plugins;

/// The parts of Bevy that the game needs in a window.
pub fn bevy_plugins(windows: WindowPlugin) -> PluginGroupBuilder {
    layout_plugins(windows)
        .add(bevy::input::InputPlugin)
        .add(WinitPlugin::default())
        .add(gpu::plugin)
        .add(ImagePlugin::default())
        .add(bevy::image::TextureAtlasPlugin)
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(drawing::plugin)
        .add(bevy::ui_render::UiRenderPlugin)
}
