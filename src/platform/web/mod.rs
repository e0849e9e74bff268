//! The game in a browser's canvas.

mod browser_store;
mod coach_link;
mod host;
mod languages;
mod page_input;
mod page_output;
mod run;

pub use run::run;
