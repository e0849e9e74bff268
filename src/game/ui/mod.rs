//! Theme, layout and widgets. It turns a [`Page`], which is plain data, into nodes that can be
//! pointed at and focused, and knows nothing of the game's screens.

mod banner;
mod blocks;
mod button;
mod card;
mod control;
mod draw;
mod figures;
mod fit;
mod focus;
mod frames;
mod hit;
mod icon;
pub mod layout;
mod measure;
pub mod motion;
mod page;
mod paging;
mod painter;
mod remarks;
mod result_card;
mod scroll;
mod scrubber;
mod style;
pub mod theme;
mod tooltip;

use bevy::prelude::*;

pub use {
    button::Pointed,
    card::CARD_ROW_PITCH,
    control::{Control, Emphasis, Slider},
    focus::{Focus, MoveFocus},
    hit::Controls,
    icon::{Icon, Icons},
    layout::Layout,
    page::*,
    paging::show_page,
    scroll::{Scroll, ScrollState},
    style::{HEADING, HEADLINE, Style, TINY},
    theme::Tone,
};

#[cfg(test)]
pub use {button::PRESS_SHADE, style::SMALL};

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
        button::plugin,
        fit::plugin,
        draw::plugin,
        banner::plugin,
        tooltip::plugin,
    ));
}
