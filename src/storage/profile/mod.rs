//! What is known of the player, apart from the games themselves.

mod bests;
mod habits;
mod notebook;
mod saving;
mod settings;
mod statistics;
mod work;

pub use {
    bests::{Bests, DailyResult},
    habits::Habits,
    notebook::{Notebook, Standing, Topic},
    saving::{BESTS, NOTEBOOK, Profile, SETTINGS},
    settings::{Motion, Settings, ThemeName},
    statistics::{Outcome, Rank, Statistics},
    work::{Work, WorkKind},
};
