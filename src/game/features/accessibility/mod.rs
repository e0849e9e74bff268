//! Puts the screen into words for screen readers.
//!
//! `narration` lists what is on the screen, and `announcements` what has just happened. Both end up in the
//! [`Narration`] resource, which the desktop turns into an AccessKit tree and the web page into elements.

mod announcements;
mod narration;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

#[cfg(desktop_game)]
pub use narration::{Area, Item, Role};
pub use {announcements::Announcements, narration::Narration};

pub fn plugin(app: &mut App) {
    app.add_plugins((narration::plugin, announcements::plugin));
}
