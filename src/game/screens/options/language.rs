//! Choosing a language.

use bevy::prelude::*;

use crate::{
    game::{
        app::Fonts,
        screens::parts::{buttons, sheet},
        settings::{ActiveSettings, ChooseLanguage, Languages},
        ui::{Block, Control, Page},
    },
    text::{LOCALES, Locale, Phrase, words},
};

pub fn page(settings: Res<ActiveSettings>, languages: Res<Languages>, fonts: Res<Fonts>) -> Page {
    let name = |locale: Locale| match locale.name.chars().all(|letter| fonts.has(letter)) {
        true => Phrase::verbatim(locale.name),
        false => Phrase::verbatim(locale.name_in_english),
    };
    let option = |choice: Option<Locale>| {
        let language = name(choice.unwrap_or(languages.of_system));
        let label = match choice {
            _ if languages.coming == Some(ChooseLanguage(choice)) => {
                words::language_coming(language)
            }
            Some(_) => language,
            None => words::language_of_system(language),
        };
        Control::new(label, ChooseLanguage(choice)).chosen_if(choice == languages.chosen(&settings))
    };
    let pairs = (LOCALES.chunks(2)).map(|pair| buttons(pair.iter().copied().map(Some).map(option)));
    sheet(
        words::LANGUAGE,
        ([buttons([option(None)])].into_iter().chain(pairs))
            .chain([Block::Note(words::LANGUAGE_NOTE)]),
    )
}
