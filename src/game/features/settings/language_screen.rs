//! The screen for choosing a language.

use super::{
    choices::ActiveSettings,
    language::{ChooseLanguage, Languages},
};
use crate::{
    game::prelude::*,
    text::{LOCALES, Locale},
};

pub fn plugin(app: &mut App) {
    app.add_screen::<LanguageScreen, _>(page)
        // The fonts are asked for each time, since they may not have arrived the time before.
        .add_observer(
            |_: On<Add, LanguageScreen>, mut languages: ResMut<Languages>| {
                languages.wants_names = true
            },
        );
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct LanguageScreen;

fn page(settings: Res<ActiveSettings>, languages: Res<Languages>, letters: Res<Letters>) -> Page {
    let name = |locale: Locale| match locale.name.chars().all(|letter| letters.has(letter)) {
        true => Phrase::verbatim(locale.name),
        false => words::language_called(Phrase::verbatim(locale.tag)),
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
    let page = sheet(words::LANGUAGE, [buttons([option(None)])]);
    page.and(pairs).and([Block::Note(words::LANGUAGE_NOTE)])
}
