//! The game in a browser's canvas.

mod browser_store;
pub mod coach_link;
pub mod host;
mod page_input;

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};

use crate::{
    action::{Action, Errand},
    app::{Act, ActSystems, FrameSystems, GamePlugin, engine_plugins},
    games::Site,
    mirror::{Mirror, MirrorSystems},
    notice::Notice,
    preferences::SystemLook,
    record::Record,
    rules::GameOptions,
    saving::SaveError,
    sound::{Sound, synth::SAMPLES_A_SECOND},
    storage::Settings,
    turn::Session,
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
    let carried = host::carried_game().and_then(|code| Record::from_code(&code).ok());
    let mut game = GamePlugin::new(
        browser_store::BrowserStore,
        carried.or(setup.map(Record::new)),
    );
    // A page may only fill the screen after a gesture.
    game.settings.full_screen = false;
    let look: SystemLook = serde_json::from_str(&host::system_look()).unwrap_or_default();
    App::new()
        .insert_resource(look)
        .insert_resource(Site(Some(host::site())))
        .insert_resource(notice)
        .insert_resource(RenderErrorHandler(|error, _, _| {
            host::fail(&error.description);
            RenderErrorPolicy::StopRendering
        }))
        .add_plugins((engine_plugins(window), game))
        .add_plugins(page_input::plugin)
        .add_systems(Update, hand_over)
        .add_systems(
            Update,
            (play_sounds, follow_settings).in_set(FrameSystems::Draw),
        )
        .add_systems(Act, run_errand.in_set(ActSystems::Resolve))
        .add_systems(Last, report_unsaved_game)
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

fn run_errand(action: Res<Action>) {
    match &*action {
        Action::Errand(Errand::Copy(text)) => host::copy(text),
        Action::Errand(Errand::Paste) => host::paste(),
        Action::Errand(Errand::SaveFile { name, text }) => host::save_file(name, text),
        Action::Errand(Errand::PickFile) => host::pick_file(),
        _ => {}
    }
}

fn play_sounds(mut sounds: MessageReader<Sound>) {
    for sound in sounds.read() {
        host::play_sound(&sound.cue.samples(sound.volume), SAMPLES_A_SECOND);
    }
}

fn follow_settings(settings: Res<Settings>, look: Res<SystemLook>) -> Result {
    if settings.is_changed() || look.is_changed() {
        host::set_theme(serde_json::to_string(&look.theme(&settings))?.trim_matches('"'));
        host::set_full_screen(settings.full_screen);
    }
    Ok(())
}

fn report_unsaved_game(session: Res<Session>, save_error: Res<SaveError>) {
    if session.is_changed() || save_error.is_changed() {
        host::set_unsaved(save_error.0.as_ref().map(|_| session.record().to_code()));
    }
}

fn send_mirror(mirror: Res<Mirror>) -> Result {
    host::mirror(&serde_json::to_string(&*mirror)?);
    Ok(())
}
