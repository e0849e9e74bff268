//! The daily game, which has the same tiles for everyone, and counts only at the first attempt and in time.

mod calendar;
mod playing;
mod screen;
#[cfg(test)]
mod tests;

use crate::game::prelude::*;

#[cfg(test)]
pub use playing::PlayDaily;
pub use {playing::ShareDailyResult, screen::DailyScreen};

pub fn plugin(app: &mut App) {
    app.add_plugins((playing::plugin, calendar::plugin, screen::plugin));
    #[cfg(test)]
    tests::join_tour(app);
}
