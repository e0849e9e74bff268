//! The languages that the game has, and which of them suits a player.

use unic_langid::LanguageIdentifier;

/// One of the files in `assets/text`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    pub tag: &'static str,
    /// The language's name in its own language and script.
    pub name: &'static str,
}

/// English first.
pub const LOCALES: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

impl Locale {
    pub const ENGLISH: Self = LOCALES[0];

    /// A tag such as `pt-PT` also accepts another region's Portuguese. `de_DE.UTF-8` is understood.
    pub fn find(tag: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = tag.split(['.', '@']).next()?.parse().ok()?;
        let with = |is_match: &dyn Fn(LanguageIdentifier) -> bool| {
            (LOCALES.iter().copied()).find(|locale| is_match(locale.identifier()))
        };
        with(&|ours| ours == wanted).or_else(|| with(&|ours| ours.language == wanted.language))
    }

    /// The first of these that the game has, or else English. Simplified Chinese comes last for a reader
    /// of Traditional.
    pub fn best_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let is_traditional = |tag: &str| {
            let mut parts = tag.split(['-', '_', '.']);
            parts.next() == Some("zh") && matches!(parts.next(), Some("Hant" | "TW" | "HK" | "MO"))
        };
        let known = (tags.into_iter())
            .filter_map(|tag| Some((is_traditional(tag.as_ref()), Self::find(tag.as_ref())?)));
        (known.min_by_key(|&(is_last_resort, _)| is_last_resort))
            .map_or(Self::ENGLISH, |(_, locale)| locale)
    }

    pub(super) fn identifier(self) -> LanguageIdentifier {
        self.tag.parse().unwrap_or_default()
    }

    /// The language's Fluent text. The web page fetches that instead, so the wasm holds only English.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn source(self) -> &'static str {
        const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));
        let mut all = LOCALES.iter().zip(SOURCES);
        all.find_map(|(&locale, &source)| (locale == self).then_some(source))
            .unwrap_or_default()
    }
}

#[test]
fn the_first_wanted_language_that_exists_is_chosen_whatever_its_region() {
    for (wanted, tag) in [
        (&["en-GB", "ru"][..], "en"),
        (&["??", "sv", "ru-UA"], "ru"),
        (&["pt-PT"], "pt-BR"),
        (&["zh-CN", "en"], "zh-Hans"),
        (&["zh-HK", "en"], "en"),
        (&["zh_TW.UTF-8"], "zh-Hans"),
        (&["de_AT.UTF-8@euro"], "de"),
        (&["C", ""], "en"),
    ] {
        assert_eq!(Locale::best_of(wanted).tag, tag);
    }
}
