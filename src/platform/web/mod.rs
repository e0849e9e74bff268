//! The game in a browser's canvas.

mod bitmaps;
mod browser_store;
mod canvas;
mod coach_link;
mod host;
mod languages;
mod page_input;
mod page_output;
mod painting;
mod run;
mod strokes;

pub use run::run;
