//! What most of these tests use.

pub use bevy::prelude::*;

pub use super::{hands::arrow, rig::*, tour::tour};
pub(super) use crate::{
    coach::job::Reply,
    game::{
        accessibility::Narration,
        advice::*,
        autosave::Quit,
        board::{BoardMarks, Pose, Tile},
        history::*,
        navigation::Source,
        settings::*,
        sound::{Cue, SAMPLES_A_SECOND, Sound},
        study::*,
        transfer::Transfer,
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
