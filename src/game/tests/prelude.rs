//! What most of these tests use.

pub use super::{
    hands::arrow,
    rig::*,
    support::*,
    tour::{add_leg, tour},
};
pub(crate) use crate::{
    coach::worker::Reply,
    game::prelude::*,
    record::Unplayed,
    rules::{
        Direction::{Down, Left, Right, Up},
        Setup,
        samples::*,
    },
    storage::{Backup, Motion, Store, ThemeName, tests::support::*},
    text::Language,
};
