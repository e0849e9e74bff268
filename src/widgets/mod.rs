//! Turns a [`Page`], which is plain data, into nodes that can be pointed at and focused.

mod blocks;
mod button;
mod draw;
mod focus;
mod hit;
mod icon;
mod page;
mod scroll;

use bevy::prelude::*;

pub use {
    button::{PRESS_SHADE, Pointed},
    focus::{Focus, navigate},
    hit::{ControlNode, Controls},
    icon::{Icon, Icons},
    page::*,
    scroll::Scroll,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>()
        .init_resource::<Focus>()
        .add_plugins((icon::plugin, draw::plugin, button::plugin, scroll::plugin));
}
