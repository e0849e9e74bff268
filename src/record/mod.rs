//! A game in the forms that pass between people: a code, a link, or a JSON file.

mod code;
pub mod daily;
mod error;
mod foreign;
mod imported_text;
mod json;
pub mod packing;
mod played;
mod reading;
mod times;
mod unplayed;

pub use {
    error::RecordError,
    imported_text::{ImportedText, MOST_BYTES},
    json::{find_json, first_value, setup_fields},
    played::{GameKind, Marks, Record, Target},
    times::MoveTimes,
    unplayed::{Remark, Unplayed},
};

#[cfg(test)]
mod tests;
