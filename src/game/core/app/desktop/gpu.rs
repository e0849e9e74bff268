//! Starts Bevy's renderer on Vulkan, Metal or DirectX 12, or on OpenGL where there is nothing else.
//!
//! Bevy would choose a GPU by itself, but it does not tell wgpu of the display, and OpenGL cannot show a
//! frame without that.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{RenderPlugin, renderer::*, settings::RenderCreation},
    tasks::block_on,
    winit::DisplayHandleWrapper,
};
use wgpu::{
    Backends, DeviceDescriptor, Instance, InstanceDescriptor, PowerPreference,
    RequestAdapterOptions,
};

pub fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>();
    let render_creation = [Backends::PRIMARY, Backends::GL]
        .into_iter()
        .find_map(|backends| open(backends, display))
        .expect("Unable to find a GPU");
    app.add_plugins(RenderPlugin {
        render_creation,
        ..default()
    });
}

/// `WGPU_BACKEND` and `WGPU_POWER_PREF` override the choices that are made here.
fn open(backends: Backends, display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let wanted = InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()))
    };
    let instance = Instance::new(wanted.with_env());
    let adapter = block_on(instance.request_adapter(&RequestAdapterOptions {
        // A board needs no gaming GPU, and waking one drains a laptop.
        power_preference: PowerPreference::from_env().unwrap_or(PowerPreference::LowPower),
        ..default()
    }))
    .ok()?;
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_limits: adapter.limits(),
        ..default()
    }))
    .ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
