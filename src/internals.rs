//! For this package's own tests and benchmarks. No part of the library's interface.

pub use crate::rules::{
    game::Game,
    setup::{GameOptions, Rules, Setup},
};

#[cfg(feature = "window")]
pub use crate::{
    action::{Action, ActionQueue},
    app::{FrameSystems, GamePlugin, engine_plugins},
    turn::{GameState, Session},
    view::{
        idle::Awake,
        layout::Layout,
        theme::{Paint, Theme},
        tiles::{Pose, Tile},
    },
    widgets::{ControlNode, Page},
};
