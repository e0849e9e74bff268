//! Builds the app for the page, and starts it.

use bevy::{
    app::MainScheduleOrder,
    ecs::{
        message::{MessageRegistry, ShouldUpdateMessages},
        schedule::ScheduleLabel,
    },
    prelude::*,
};
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::{
    browser_store::BrowserStore,
    coach_link::CoachWorker,
    host,
    languages::FetchedLanguages,
    page_input::{self, CanvasSize},
    page_output, painting,
};
use crate::{
    game::{
        core::{Awake, FIRST_WHOLE_FRAME, headless_plugins},
        features::{
            backups::{StorageRisk, StorageWarning},
            settings::{ActiveSettings, Languages, SystemPreferences},
            study::CoachLink,
        },
        launch::Launch,
        services::{Abilities, Site},
        ui::Notice,
    },
    platform::system,
    rules::GameOptions,
    text::{Locale, language_asked_for, remarks, words},
};

/// What the page knows at the start. `surroundings` in `web/page/host.js` is the other side.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Surroundings {
    /// The address's parameters.
    options: GameOptions,
    /// The page's own address, for links.
    site: Option<String>,
    size: CanvasSize,
    has_share_sheet: bool,
    has_full_screen: bool,
    /// The browser's, and the one in the address.
    languages: Vec<String>,
    lang: Option<String>,
    preferences: SystemPreferences,
    storage_risk: Option<StorageRisk>,
    was_told_of_risk: bool,
}

pub fn run() {
    std::panic::set_hook(Box::new(|panic| host::fail(&panic.to_string())));
    let page: Surroundings = serde_json::from_str(&host::surroundings()).unwrap_or_default();
    let mut notice = Notice::default();
    let language =
        (page.lang.as_deref().map(language_asked_for).transpose()).unwrap_or_else(|error| {
            notice.problem(words::bad_address(error));
            None
        });
    if let Some(guess) = page.options.reading().and_then(remarks::guess) {
        notice.lasting(guess);
    }
    let asked_for = page
        .options
        .setup_if_given(system::entropy())
        .unwrap_or_else(|error| {
            notice.problem(words::bad_address(error));
            None
        });
    let window = Window {
        resolution: page.size.into(),
        ..default()
    };
    let launch = Launch {
        library: system::open_library(BrowserStore),
        languages: Languages::new(FetchedLanguages, Locale::best_of(&page.languages), language),
        entropy: system::entropy(),
        asked_for,
    };

    let mut app = App::new();
    app.add_plugins(headless_plugins().set(Launch::windows(window)));
    launch.add_to(&mut app);
    // A page may only fill the screen after a gesture.
    app.world_mut().resource_mut::<ActiveSettings>().full_screen = false;
    if let Some(risk) = page.storage_risk {
        app.insert_resource(StorageWarning::new(risk, page.was_told_of_risk));
    }
    app.insert_resource(page.preferences)
        .insert_resource(Site(page.site))
        .insert_resource(Abilities {
            has_gamepads: true,
            has_full_screen: page.has_full_screen,
            has_licence_notices: true,
            has_share_sheet: page.has_share_sheet,
        })
        .insert_resource(CoachLink::new(CoachWorker))
        .insert_resource(notice)
        .add_plugins((page_input::plugin, page_output::plugin, painting::plugin));
    shorten_frames(app.world_mut());
    hand_over(app);
}

/// Leaves out two schedules that cost time in every frame. The game has no fixed step, and its states change
/// only after an intent.
fn shorten_frames(world: &mut World) {
    let unused = [RunFixedMainLoop.intern(), StateTransition.intern()];
    let mut order = world.resource_mut::<MainScheduleOrder>();
    order.labels.retain(|label| !unused.contains(label));
    // Old messages would otherwise wait for a fixed step before they are dropped.
    world.resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;
}

/// Draws the first whole frame, and leaves it to the page to ask for the others.
fn hand_over(mut app: App) {
    app.finish();
    app.cleanup();
    for _ in 0..FIRST_WHOLE_FRAME {
        app.update();
    }
    let frame = Closure::<dyn FnMut() -> Option<f64>>::new(move || {
        app.update();
        let mut awake = app.world_mut().resource_mut::<Awake>();
        let alarm = awake.take_alarm().map(|wait| wait.as_secs_f64() * 1000.0);
        if awake.is_asleep() { alarm } else { Some(0.0) }
    });
    host::ready(frame.into_js_value());
}
