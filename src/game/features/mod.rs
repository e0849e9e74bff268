//! Everything beyond the core. Each folder is one feature and one plugin, with its own state, screens,
//! input and tests.
//!
//! A feature imports only from those above it in this list. One that no other imports can be taken out by
//! deleting its folder and its line.

use bevy::prelude::*;

/// Declares each feature's module, and adds its plugin. rustfmt does not look inside a macro, so the
/// command that formats everything is `cargo fmt -- src/game/features/*/mod.rs`.
macro_rules! features {
    ($($feature:ident,)*) => {
        $(pub mod $feature;)*

        pub fn plugin(app: &mut App) {
            $(app.add_plugins($feature::plugin);)*
        }
    };
}

features! {
    menu,
    settings,
    arrows,
    saving,
    saved_games,
    clock,
    backups,
    sound,
    accessibility,
    study,
    hints,
    analysis,
    sharing,
    importing,
    puzzles,
    editor,
    drills,
    progress,
    history,
    daily,
    help,
    size_and_rules,
    toolbar,
    results,
}
