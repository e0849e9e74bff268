//! Builds the app for the page, and starts it.

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
};
use serde::Deserialize;

use super::{
    browser_store::BrowserStore, coach_link::CoachWorker, host, languages::FetchedLanguages,
    page_input, page_output,
};
use crate::{
    game::{
        core::bevy_plugins,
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
    storage::Backup,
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
    /// The size of the canvas, in CSS pixels.
    size: [u32; 2],
    has_share_sheet: bool,
    has_full_screen: bool,
    /// The browser's, and the one in the address.
    languages: Vec<String>,
    lang: Option<String>,
    preferences: SystemPreferences,
    storage_risk: Option<StorageRisk>,
    was_told_of_risk: bool,
    /// A backup of what could not be saved before the page had to reload.
    carried_over: Option<String>,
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
        title: words::WINDOW_TITLE.to_string(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // At any other size, the first frame would be laid out and drawn for nothing.
        resolution: page.size.map(|side| side.max(1)).into(),
        // The page decides which keys are the game's, so that the browser's shortcuts work.
        prevent_default_event_handling: false,
        ..default()
    };
    let carried_over = page
        .carried_over
        .and_then(|json| Backup::read(json.as_bytes()).ok());
    let launch = Launch {
        library: system::open_library(BrowserStore),
        languages: Languages::new(FetchedLanguages, Locale::best_of(&page.languages), language),
        entropy: system::entropy(),
        asked_for: asked_for.filter(|_| carried_over.is_none()),
        carried_over,
    };

    let mut app = App::new();
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        host::fail(&error.description);
        RenderErrorPolicy::StopRendering
    }))
    .add_plugins(bevy_plugins(Launch::windows(window)));
    launch.add_to(&mut app);
    // A page may only fill the screen after a gesture.
    app.world_mut().resource_mut::<ActiveSettings>().full_screen = false;
    if let Some(risk) = page.storage_risk {
        app.insert_resource(StorageWarning::new(risk, page.was_told_of_risk));
    }
    app.insert_resource(page.preferences)
        .insert_resource(Site(page.site))
        .insert_resource(Abilities {
            has_sound: true,
            has_gamepads: true,
            has_full_screen: page.has_full_screen,
            has_licence_notices: true,
            has_share_sheet: page.has_share_sheet,
        })
        .insert_resource(CoachLink::new(CoachWorker))
        .insert_resource(notice)
        .add_plugins((page_input::plugin, page_output::plugin))
        .run();
}
