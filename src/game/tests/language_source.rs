//! Stands in for the platform's languages.

use std::{
    sync::{Arc, Mutex},
    task::Poll,
};

use crate::{
    game::{
        features::settings::{LanguagePack, LanguageSource},
        prelude::*,
    },
    text::{Language, Locale},
};

/// The built-in text and no fonts. A test can hold a language up, or refuse it.
#[derive(Clone, Default)]
pub struct TestLanguages(pub Arc<Mutex<Option<Poll<Phrase>>>>);

impl LanguageSource for TestLanguages {
    fn load(&mut self, locale: Locale) -> Poll<Result<LanguagePack, Phrase>> {
        match self.0.lock().unwrap().clone() {
            Some(refusal) => refusal.map(Err),
            None => Poll::Ready(Ok(LanguagePack {
                language: Language::new(locale, locale.source()),
                typefaces: Vec::new(),
            })),
        }
    }

    fn typefaces_for_names(&mut self) -> Poll<Vec<Typeface>> {
        Poll::Ready(Vec::new())
    }
}
