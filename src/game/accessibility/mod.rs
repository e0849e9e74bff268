//! The screen in words, for screen readers. Each platform hands it on in its own way.

mod announcements;
mod narration;

use bevy::prelude::*;

pub use narration::Narration;
#[cfg(desktop_game)]
pub use narration::{Area, Item, Role};

pub fn plugin(app: &mut App) {
    app.add_plugins((narration::plugin, announcements::plugin));
}
