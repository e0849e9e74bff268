//! All that players read, as Fluent messages from `assets/text`.
//!
//! Code builds a [`Phrase`], which a [`Language`] puts into words when it is shown.

pub mod advice;
pub mod compose;
pub mod dates;
pub mod games;
mod keys;
mod language;
pub mod lessons;
mod locale;
mod phrase;
mod problems;
pub mod remarks;
pub mod review;
pub mod words;

pub use {
    keys::{KeyboardLayout, can_be_drawn},
    language::Language,
    locale::{LOCALES, Locale},
    phrase::Phrase,
    problems::language_asked_for,
};

#[cfg(test)]
pub mod pseudo;
