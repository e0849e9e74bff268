//! A name for each message of `assets/text/en.ftl`, written by the build script.
//!
//! `new-game` is the constant `NEW_GAME`, and `move-count` is the struct `MoveCount { moves }`.

#![allow(dead_code, reason = "each platform and the web page use a part of it")]

use super::phrase::Phrase;

include!(concat!(env!("OUT_DIR"), "/words.rs"));
