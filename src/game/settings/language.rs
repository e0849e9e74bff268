//! Which language the game speaks, and getting its text and letters from the platform.

use std::task::Poll;

use bevy::prelude::*;

use super::choices::ActiveSettings;
use crate::{
    game::app::{Fallbacks, FrameSystems, Notice, Opened, Screen, Translator, Typeface},
    text::{Language, Locale, Phrase},
};

pub fn plugin(app: &mut App) {
    app.add_observer(choose)
        .add_observer(want_names)
        .add_systems(
            PreUpdate,
            (follow_language, load_names)
                .chain()
                .after(FrameSystems::Consult),
        );
}

/// The desktop has the text built in and looks for fonts. The web page fetches both.
pub trait LanguageSource: Send + Sync {
    /// Asked again each frame while it is pending. The error is for the player.
    fn load(&mut self, locale: Locale) -> Poll<Result<LanguagePack, Phrase>>;
    /// The typefaces for the languages' own names, as far as they are at hand.
    fn typefaces_for_names(&mut self) -> Poll<Vec<Typeface>>;
}

pub struct LanguagePack {
    pub language: Language,
    pub typefaces: Vec<Typeface>,
}

/// `None` follows the system. The setting changes only once the language has arrived.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct ChooseLanguage(pub Option<Locale>);

#[derive(Resource)]
pub struct Languages {
    source: Box<dyn LanguageSource>,
    pub of_system: Locale,
    /// The language that `--lang` or `?lang=` asked for. It is not saved, and holds until the player
    /// chooses another.
    pub asked_for: Option<Locale>,
    pub coming: Option<ChooseLanguage>,
    /// The last that arrived or failed, so that a failure is told once.
    settled: Option<Locale>,
    wants_names: bool,
}

impl Languages {
    pub fn new(
        source: impl LanguageSource + 'static,
        of_system: Locale,
        asked_for: Option<Locale>,
    ) -> Self {
        Self {
            source: Box::new(source),
            of_system,
            asked_for,
            coming: None,
            settled: None,
            wants_names: false,
        }
    }

    /// `None` if it is left to the system.
    pub fn chosen(&self, settings: &ActiveSettings) -> Option<Locale> {
        (self.asked_for).or_else(|| Locale::find(settings.language.as_deref()?))
    }
}

fn choose(
    choice: On<ChooseLanguage>,
    mut languages: ResMut<Languages>,
    mut notice: ResMut<Notice>,
) {
    languages.coming = Some(*choice);
    notice.dismiss();
}

fn follow_language(
    mut languages: ResMut<Languages>,
    mut settings: ResMut<ActiveSettings>,
    mut translator: ResMut<Translator>,
    mut notice: ResMut<Notice>,
    mut fallbacks: Fallbacks,
) {
    let choice = (languages.coming).map_or_else(|| languages.chosen(&settings), |coming| coming.0);
    let wanted = choice.unwrap_or(languages.of_system);
    if languages.coming.is_none() && languages.settled == Some(wanted) {
        return;
    }
    let Poll::Ready(outcome) = languages.source.load(wanted) else {
        return;
    };
    let was_chosen = languages.coming.take().is_some();
    match outcome {
        Ok(pack) => {
            fallbacks.put_first(pack.typefaces);
            translator.0 = pack.language;
            if was_chosen {
                languages.asked_for = None;
                settings.language = choice.map(|locale| locale.tag.to_owned());
            }
        }
        Err(error) => notice.problem(error),
    }
    languages.settled = Some(languages.chosen(&settings).unwrap_or(languages.of_system));
}

/// Each time, since they may not have arrived the time before.
fn want_names(opened: On<Opened>, mut languages: ResMut<Languages>) {
    languages.wants_names |= opened.0 == Screen::Language;
}

fn load_names(mut languages: ResMut<Languages>, mut fallbacks: Fallbacks) {
    if languages.wants_names
        && let Poll::Ready(typefaces) = languages.source.typefaces_for_names()
    {
        languages.wants_names = false;
        fallbacks.add(typefaces);
    }
}
