//! Decides which language the game speaks, and gets its text and its fonts from the platform.
//!
//! On the web those take time to arrive, so a choice is polled each frame, and takes effect when it is ready.

use std::task::Poll;

use super::choices::ActiveSettings;
use crate::{
    game::prelude::*,
    text::{Language, Locale},
};

pub fn plugin(app: &mut App) {
    app.add_observer(choose).add_systems(
        PreUpdate,
        (follow_language, load_names)
            .chain()
            .after(FrameSystems::Tick),
    );
}

/// Where languages come from. The desktop has the text built in and looks for fonts. The web page fetches both.
pub trait LanguageSource: Send + Sync {
    /// A language, which is asked for again each frame while it is pending. The error is for the player.
    fn load(&mut self, locale: Locale) -> Poll<Result<LanguagePack, Phrase>>;
    /// The typefaces for the languages' own names, as far as they are at hand.
    fn typefaces_for_names(&mut self) -> Poll<Vec<Typeface>>;
}

pub struct LanguagePack {
    pub language: Language,
    pub typefaces: Vec<Typeface>,
}

/// Asks for a language, or with `None` for that of the system. The setting changes only once the language has arrived.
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
    /// The last language that arrived or failed, so that a failure is told once.
    settled: Option<Locale>,
    /// Whether the fonts for the languages' own names are to be loaded.
    pub(super) wants_names: bool,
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

    /// The language that was chosen, or `None` if that is left to the system.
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

fn load_names(mut languages: ResMut<Languages>, mut fallbacks: Fallbacks) {
    if languages.wants_names
        && let Poll::Ready(typefaces) = languages.source.typefaces_for_names()
    {
        languages.wants_names = false;
        fallbacks.add(typefaces);
    }
}
