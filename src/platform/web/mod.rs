//! The game in a browser's canvas.

pub mod host;
mod page_input;

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};

use crate::{
    app::{GamePlugin, engine_plugins},
    mirror::{Mirror, MirrorSystems},
    notice::Notice,
    rules::GameOptions,
    view::idle::Awake,
    words,
};

/// By this frame the canvas has its size, and the pipelines are compiled.
const FIRST_WHOLE_FRAME: u32 = 4;

pub fn run() {
    std::panic::set_hook(Box::new(|panic| host::fail(&panic.to_string())));
    let window = Window {
        title: words::WINDOW_TITLE.into(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The default size, times a phone's pixel ratio, can pass WebGL2's texture limit.
        resolution: (320, 480).into(),
        // The page decides which keys are the game's, so that the browser's shortcuts work.
        prevent_default_event_handling: false,
        ..default()
    };
    let options: GameOptions = serde_json::from_str(&host::options()).unwrap_or_default();
    let mut notice = Notice::default();
    let setup = options.setup_if_given().unwrap_or_else(|error| {
        notice.problem(words::bad_address(error));
        None
    });
    App::new()
        .insert_resource(notice)
        .insert_resource(RenderErrorHandler(|error, _, _| {
            host::fail(&error.description);
            RenderErrorPolicy::StopRendering
        }))
        .add_plugins((engine_plugins(window), GamePlugin { setup }))
        .add_plugins(page_input::plugin)
        .add_systems(Update, hand_over)
        .add_systems(
            Last,
            (send_mirror.run_if(resource_changed::<Mirror>)).after(MirrorSystems),
        )
        .run();
}

fn hand_over(frames: Res<FrameCount>, mut awake: ResMut<Awake>) {
    match frames.0 {
        ..FIRST_WHOLE_FRAME => awake.stay(),
        FIRST_WHOLE_FRAME => host::ready(),
        _ => {}
    }
}

fn send_mirror(mirror: Res<Mirror>) -> Result {
    host::mirror(&serde_json::to_string(&*mirror)?);
    Ok(())
}
