//! The window's icon, its remembered size, and full screen.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowCreated, WindowMode, WindowResizeConstraints, WindowResized},
    winit::WINIT_WINDOWS,
};

use crate::{app::FrameSystems, storage::Settings, words};

const SMALLEST_SIDE: u16 = 320;
/// A stored size may be anything, and the GPU refuses a window past its largest texture.
const LARGEST_SIDE: u16 = 4096;
const ICON_SIDE: u32 = 192;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            follow_full_screen.run_if(resource_changed::<Settings>),
            remember_size.run_if(on_message::<WindowResized>),
        )
            .chain()
            .before(FrameSystems::Save),
    );
}

pub fn as_remembered(settings: &Settings) -> Window {
    let [width, height] = settings
        .window_size
        .map(|side| u32::from(side.clamp(SMALLEST_SIDE, LARGEST_SIDE)));
    Window {
        title: words::WINDOW_TITLE.into(),
        name: Some(env!("CARGO_PKG_NAME").into()),
        resolution: (width, height).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_SIDE.into(),
            min_height: SMALLEST_SIDE.into(),
            ..default()
        },
        ..default()
    }
}

fn set_icon(_main_thread: NonSendMarker) {
    let pixels = include_bytes!(concat!(env!("OUT_DIR"), "/icon.rgba"));
    let icon = winit::window::Icon::from_rgba(pixels.to_vec(), ICON_SIDE, ICON_SIDE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()))
    });
}

fn follow_full_screen(
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

fn remember_size(window: Single<&Window, With<PrimaryWindow>>, mut settings: ResMut<Settings>) {
    let size = window.size().round().as_u16vec2();
    // Windows reports a minimised window as having no size.
    if !settings.full_screen
        && size.min_element() >= SMALLEST_SIDE
        && settings.window_size != size.to_array()
    {
        settings.window_size = size.to_array();
    }
}
