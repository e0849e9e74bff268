//! What each screen says and offers, as a system that returns a [`Page`](super::ui::Page).

mod about;
mod analysis;
mod backup;
mod daily;
mod describe;
mod dock;
mod editor;
mod figures;
mod game_card;
mod help;
mod history;
mod keys;
mod language;
mod menu;
mod parts;
mod progress;
mod puzzles;
mod ranked_moves;
mod receiving;
mod result;
mod rules;
mod settings;
mod sharing;
mod statistics;
mod status_line;

pub use describe::plugin;
#[cfg(test)]
pub use dock::Dock;
