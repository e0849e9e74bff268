//! A name for each message of `assets/text/en.ftl`, written by the build script.
//!
//! `new-game` is the constant `NEW_GAME`, `move-count` is the function `move_count(moves)`, and
//! `hint-line`, which has two arguments, is the struct `HintLine { way, merit }`.

#![allow(dead_code, reason = "each platform and the web page use a part of it")]

use super::phrase::Phrase;

include!(concat!(env!("OUT_DIR"), "/words.rs"));
