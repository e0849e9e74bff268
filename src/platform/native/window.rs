//! The window's icon, its remembered size, its focus, and full screen.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    render::renderer::RenderDevice,
    window::{
        PrimaryWindow, WindowCreated, WindowFocused, WindowMode, WindowResizeConstraints,
        WindowResized,
    },
    winit::WINIT_WINDOWS,
};

use crate::{
    game::{
        core::{FrameSystems, Intent},
        features::{clock::Attention, saving::SaveSystems, settings::ActiveSettings},
        services::WallClock,
    },
    storage::Settings,
    text::words,
};

const SMALLEST_SIDE: u16 = 320;
/// A stored size may be anything.
const LARGEST_SIDE: u16 = 4096;
/// What a frame, a title bar and a task bar take of a monitor, in logical pixels. winit cannot tell.
const SURROUND: Vec2 = vec2(16.0, 96.0);
const ICON_SIDE: u32 = 192;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            fit_monitor.run_if(
                on_message::<WindowCreated>
                    .or_eager(on_message::<WindowMoved>)
                    .or_eager(on_message::<WindowResized>),
            ),
            stay_drawable,
            follow_full_screen.run_if(resource_changed::<ActiveSettings>),
            remember_size.run_if(on_message::<WindowResized>),
        )
            .chain()
            .before(SaveSystems),
    )
    .add_systems(PreUpdate, follow_focus.in_set(FrameSystems::Tick));
}

fn follow_focus(
    mut changes: MessageReader<WindowFocused>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    if let Some(change) = changes.read().last() {
        let (is_present, at) = (change.focused, clock.now());
        commands.queue(Intent::from(Attention { is_present, at }));
    }
}

pub fn as_remembered(settings: &Settings) -> Window {
    let [width, height] = settings
        .window_size
        .map(|side| u32::from(side.clamp(SMALLEST_SIDE, LARGEST_SIDE)));
    Window {
        title: words::WINDOW_TITLE.to_string(),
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

/// The remembered size may be from a larger screen, and even the usual one is too tall for some.
fn fit_monitor(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut fitted_to: Local<Option<UVec2>>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let room = WINIT_WINDOWS.with_borrow(|all| {
        let real = all.get_window(entity).filter(|real| !real.is_maximized())?;
        // Wayland tells the monitor only once the window shows.
        let monitor = (real.current_monitor()).or_else(|| {
            real.available_monitors()
                .min_by_key(|monitor| monitor.size().height)
        })?;
        let size = UVec2::new(monitor.size().width, monitor.size().height);
        Some(size.saturating_sub((SURROUND * monitor.scale_factor() as f32).as_uvec2()))
    });
    // On one monitor the player may then make it any size.
    let Some(room) =
        room.filter(|&room| window.mode == WindowMode::Windowed && *fitted_to != Some(room))
    else {
        return;
    };
    let is_new = fitted_to.replace(room).is_none();
    if is_new && window.physical_size().cmpgt(room).any() {
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
    shrink_to(room, window);
}

/// The GPU refuses a window that is larger than its largest texture, and Bevy then quits.
fn stay_drawable(gpu: If<Res<RenderDevice>>, window: Single<&mut Window, With<PrimaryWindow>>) {
    shrink_to(
        UVec2::splat(gpu.limits().max_texture_dimension_2d),
        window.into_inner(),
    );
}

fn shrink_to(most: UVec2, mut window: Mut<Window>) {
    let size = window
        .physical_size()
        .min(most.max(UVec2::splat(SMALLEST_SIDE.into())));
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
    }
}

fn follow_full_screen(
    settings: Res<ActiveSettings>,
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

fn remember_size(
    window: Single<&Window, With<PrimaryWindow>>,
    mut settings: ResMut<ActiveSettings>,
) {
    let size = window.size().round().as_u16vec2();
    // Windows reports a minimised window as having no size.
    if !settings.full_screen
        && size.min_element() >= SMALLEST_SIDE
        && settings.window_size != size.to_array()
    {
        settings.window_size = size.to_array();
    }
}
