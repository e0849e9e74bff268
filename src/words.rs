//! Everything that players read, generated from `assets/text/en.ftl`.
//!
//! A message's arguments are passed in the alphabetical order of their names.

#![allow(dead_code, reason = "each platform and the web page use a part of it")]

use std::fmt::Display;

include!(concat!(env!("OUT_DIR"), "/words.rs"));

/// A number with its thousands marked.
pub fn number(value: u64) -> String {
    match value {
        0..1000 => value.to_string(),
        _ => thousands(number(value / 1000), format_args!("{:03}", value % 1000)),
    }
}

/// What a player typed, made safe to repeat in a message of one line.
pub fn quoted(typed: &str) -> String {
    quotation(shortened(typed, 24))
}

/// One line of at most `longest` characters.
pub fn shortened(typed: &str, longest: usize) -> String {
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    let mut shown: String = typed.chars().take(longest).map(visible).collect();
    if typed.chars().nth(longest).is_some() {
        shown.push('…');
    }
    shown
}
