//! Theme, layout and widgets. It turns a [`Page`], which is plain data, into nodes that can be
//! pointed at and focused, and knows nothing of the game's screens.

mod control;
mod focus;
mod hit;
mod icon;
pub mod layout;
mod measure;
pub mod motion;
mod page;
mod paging;
mod scroll;
mod style;
pub mod theme;
mod widgets;

use bevy::prelude::*;

pub use {
    control::{Control, Emphasis, Slider},
    focus::{Focus, MoveFocus},
    hit::Controls,
    icon::{Icon, Icons},
    layout::Layout,
    measure::BoardSize,
    page::*,
    paging::show_page,
    scroll::{Scroll, ScrollState, Thumb},
    style::{HEADING, HEADLINE, Style, TINY},
    theme::Tone,
    widgets::{button::Pointed, card::CARD_ROW_PITCH},
};

#[cfg(test)]
pub use {style::SMALL, widgets::button::PRESS_SHADE};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        measure::plugin,
        style::plugin,
        motion::plugin,
        icon::plugin,
        scroll::plugin,
        focus::plugin,
        paging::plugin,
        widgets::plugin,
    ));
}
