//! A language for tests: English with accented vowels, and 40% longer.
//!
//! A plain vowel on the screen is then text that no translation could reach.

use std::{borrow::Cow, sync::Arc};

use super::{language::Language, locale::Locale};

pub const PLAIN_VOWELS: &str = "aeiouAEIOU";
const ACCENTED_VOWELS: &str = "àéîõüÀÉÎÕÜ";

pub fn language() -> Language {
    let mut language = Language::new(Locale::ENGLISH, Locale::ENGLISH.source());
    Arc::get_mut(&mut language.bundle)
        .unwrap()
        .set_transform(Some(disguise));
    language
}

/// Lengthens the words themselves, since a long word is what cannot wrap.
fn disguise(text: &str) -> Cow<'_, str> {
    let (mut disguised, mut added) = (String::new(), 0);
    for (letter, count) in text.chars().zip(1usize..) {
        let accented = PLAIN_VOWELS
            .find(letter)
            .and_then(|place| ACCENTED_VOWELS.chars().nth(place));
        disguised.push(accented.unwrap_or(letter));
        if letter.is_alphabetic() && added < (count * 2).div_ceil(5) {
            disguised.push(accented.unwrap_or(letter));
            added += 1;
        }
    }
    disguised.into()
}

#[test]
fn it_is_two_fifths_longer_and_has_no_plain_vowel() {
    let text = "Slide all the tiles one way. Two equal tiles that meet become one";
    let disguised = disguise(text);
    assert_eq!(disguised.chars().count(), text.len() * 7 / 5);
    assert!(!disguised.contains(|letter| PLAIN_VOWELS.contains(letter)));
}
