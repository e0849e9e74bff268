//! The page fetches a language's text and letters. `web/page/languages.js` is the other side.

use std::task::Poll;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::{
    game::{
        features::settings::{LanguagePack, LanguageSource},
        ui::{Face, Typeface},
    },
    text::{Language, Locale, Phrase, words},
};

#[wasm_bindgen(js_namespace = ["twenty48Host", "packs"])]
extern "C" {
    /// The text, and then two weights of each typeface. Nothing while the pack is on its way, and an
    /// empty list, once, if it could not be fetched. The page wakes the game for either.
    fn take(name: &str) -> Option<Vec<Uint8Array>>;
}

pub struct FetchedLanguages;

impl LanguageSource for FetchedLanguages {
    fn load(&mut self, locale: Locale) -> Poll<Result<LanguagePack, Phrase>> {
        if locale == Locale::ENGLISH {
            return Poll::Ready(Ok(LanguagePack {
                language: Language::english(),
                typefaces: Vec::new(),
            }));
        }
        let Some(parts) = take(locale.tag) else {
            return Poll::Pending;
        };
        let pack = parts.split_first().map(|(text, fonts)| LanguagePack {
            language: Language::new(locale, &String::from_utf8_lossy(&text.to_vec())),
            typefaces: typefaces(locale.tag, fonts),
        });
        let language = words::language_called(Phrase::verbatim(locale.tag));
        Poll::Ready(pack.ok_or(words::language_not_fetched(language)))
    }

    fn typefaces_for_names(&mut self) -> Poll<Vec<Typeface>> {
        take("names").map_or(Poll::Pending, |parts| {
            Poll::Ready(typefaces("names", parts.get(1..).unwrap_or_default()))
        })
    }
}

fn typefaces(pack: &str, fonts: &[Uint8Array]) -> Vec<Typeface> {
    let typeface = |(number, weights): (usize, &[Uint8Array])| Typeface {
        name: format!("{pack} {number}"),
        faces: Vec::from_iter(
            weights
                .iter()
                .filter_map(|font| Face::new(font.to_vec(), 0)),
        ),
    };
    fonts.chunks(2).enumerate().map(typeface).collect()
}
