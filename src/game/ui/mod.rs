//! Screens, pages and widgets. It knows no particular screen.
//!
//! A screen is an entity, and the open ones form a stack (`screens`). The top screen's system returns a
//! [`Page`], which is plain data: a list of blocks whose controls carry intents (`page`, `describe`). That
//! one value gives the nodes (`widgets`), the order of the focus (`focus`), and what screen readers say.
//! So a new screen works by touch, keys, gamepad and screen reader with no more code.

mod control;
mod describe;
mod focus;
mod header;
mod hit;
mod icon;
mod keys;
mod letters;
mod notice;
mod page;
mod paging;
mod parts;
mod pointer;
mod screens;
mod scroll;
mod slots;
mod style;
mod widgets;

use bevy::prelude::*;

pub use {
    control::{Control, Emphasis, Slider},
    describe::{DescribePage, Panels},
    focus::{Focus, MoveFocus},
    header::Scoreboard,
    hit::Controls,
    icon::{Icon, Icons},
    letters::{Face, Fallbacks, Letters, Typeface},
    notice::Notice,
    page::*,
    parts::*,
    pointer::Operate,
    screens::{
        AddScreen, ClosesWhenCovered, Navigate, Open, Revise, Screen, Screens, TopScreen,
        no_screen_is_open,
    },
    scroll::ScrollState,
    slots::{ALERT, BOARD_ALERT, STATUS_LINE, Slot, TITLE_CORNER, UNDER_BOARD},
    style::{Style, Tone, Translator},
    widgets::card::CARD_ROW_PITCH,
};
#[cfg(test)]
pub use {screens::ScreenPages, style::SMALL, widgets::button::PRESS_SHADE};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        screens::plugin,
        describe::plugin,
        paging::plugin,
        notice::plugin,
        letters::plugin,
        icon::plugin,
        scroll::plugin,
        focus::plugin,
        keys::plugin,
        pointer::plugin,
        header::plugin,
        widgets::plugin,
    ));
}
