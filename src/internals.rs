//! For this package's own tests and benchmarks. No part of the library's interface.

pub use crate::coach::{
    Coach, Field, Level, Odds, Search, Table, Trials, job::Worker, network, packed, review::Review,
    wide,
};
#[cfg(not(target_arch = "wasm32"))]
pub use crate::platform::files::FileStore;
pub use crate::rules::{
    game::Game,
    setup::{GameOptions, Rules, Setup},
};
pub use crate::{
    record::{Marks, Record, daily},
    storage::{Change, Command, GameId, Library, Motion, SavedGame, Settings, Store, ThemeName},
};

#[cfg(feature = "window")]
pub use crate::{
    action::{Action, ActionQueue, Errand},
    app::{Act, ActSystems, FrameSystems, GamePlugin, engine_plugins},
    coaching::{Autoplay, Hint, Pace, Reviewing},
    mirror::Mirror,
    preferences::{Setting, SystemLook},
    saving::{SaveError, Saver},
    sound::{
        Sound,
        synth::{Cue, SAMPLES_A_SECOND},
    },
    turn::{GameState, Session},
    view::header::Scoreboard,
    view::{
        idle::Awake,
        layout::Layout,
        theme::{Paint, Theme},
        tiles::{Pose, Tile},
    },
    widgets::{ControlNode, Page, PageKind},
    widgets::{Focus, PRESS_SHADE},
};

#[cfg(all(feature = "window", not(target_arch = "wasm32")))]
pub use crate::platform::native::screen_reader::tree as accessibility_tree;
