//! For this package's own tests, benchmarks, trainers and fuzz targets. No part of the library's interface.

#[cfg(feature = "window")]
pub use crate::game::features::saving::SaveSystems;
pub use crate::{
    coach::*,
    engine::{tables::Tables, *},
    platform::{files::FileStore, system::open_library},
    record::{ImportedText, Record},
    rules::{game::Game, samples::*, setup::Setup, size::Size},
    storage::{Backup, Change, Left, Library, MemoryStore, Restore, SavedGame, Store},
};

/// The real plugins and threads, with no display and no GPU.
#[cfg(feature = "window")]
pub fn headless_game(library: Library, asked_for: Option<Setup>) -> bevy::app::App {
    use crate::{
        game::{core::headless_plugins, features::settings::Languages, launch::Launch},
        platform::native::{languages::DesktopLanguages, threads},
        text::Locale,
    };

    let mut app = bevy::app::App::new();
    app.add_plugins(headless_plugins());
    Launch {
        library,
        languages: Languages::new(DesktopLanguages::default(), Locale::ENGLISH, None),
        entropy: 1,
        asked_for,
    }
    .add_to(&mut app);
    app.add_plugins(threads::plugin);
    app.finish();
    app.cleanup();
    app
}
