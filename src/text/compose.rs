//! Joins phrases, with each language's own punctuation.

use super::{phrase::Phrase, words};

/// An error, which the command line prints after `error:`, as a sentence of its own.
pub fn sentence(clause: impl Into<Phrase>) -> Phrase {
    words::sentence(capitalised(clause))
}

pub fn capitalised(phrase: impl Into<Phrase>) -> Phrase {
    Phrase::Capitalised(Box::new(phrase.into()))
}

/// Joins phrases with commas. This and the functions below give `None` if there are no items.
pub fn list(items: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    items
        .into_iter()
        .reduce(|first, next| words::List { first, next }.into())
}

/// Short facts on one line.
pub fn details(items: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    items
        .into_iter()
        .reduce(|first, next| words::Details { first, next }.into())
}

pub fn paragraph(sentences: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    sentences.into_iter().reduce(and_then)
}

/// One sentence after another.
pub fn and_then(first: Phrase, next: Phrase) -> Phrase {
    words::Paragraph { first, next }.into()
}
