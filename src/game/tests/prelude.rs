//! What most of these tests use.

pub use bevy::prelude::*;

pub use super::{hands::arrow, rig::*, tour::tour};
pub(super) use crate::{
    coach::worker::Reply,
    game::{
        accessibility::Narration,
        advice::*,
        app::{Source, Transfer},
        autosave::Quit,
        board::{BoardMarks, Pose, Tile},
        history::*,
        settings::*,
        sound::{Cue, SAMPLES_A_SECOND, Sound},
        study::*,
        turn::{CurrentGame, GameState},
        ui::{Focus, Layout, PageKind, theme::Theme},
    },
    record::{Record, Unplayed},
    rules::{
        Direction::{self, Down, Left, Right, Up},
        Game, Rules, Setup,
        samples::*,
    },
    storage::{Backup, Motion, Store, ThemeName, tests::support::*},
    text::{Language, Phrase},
};
