//! Puts phrases into words.

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::{phrase::Phrase, words};

/// Each language's tag and Fluent source, English first.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
/// Fluent's formatter cannot be told the language's thousands separator, so it writes this, and
/// the separator replaces it afterwards. No other text holds a control character.
const GROUP_MARK: &str = "\u{1f}";

pub struct Language {
    pub(super) bundle: FluentBundle<FluentResource>,
    thousands_separator: String,
}

impl Language {
    /// The first of the wanted languages that the game has, or else English. A tag such as `pt-PT`
    /// also accepts another region's Portuguese.
    pub fn choose<'a>(wanted_tags: impl IntoIterator<Item = &'a str>) -> Self {
        Self::choose_among(SOURCES, wanted_tags)
    }

    pub fn english() -> Self {
        Self::choose([])
    }

    fn choose_among<'a>(
        sources: &[(&str, &str)],
        wanted_tags: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let tags: Vec<LanguageIdentifier> = sources
            .iter()
            .map(|(tag, _)| tag.parse().unwrap_or_default())
            .collect();
        let place_of = |wanted: LanguageIdentifier| {
            (tags.iter().position(|tag| *tag == wanted))
                .or_else(|| tags.iter().position(|tag| tag.language == wanted.language))
        };
        let chosen = (wanted_tags.into_iter())
            .find_map(|tag| place_of(tag.parse().ok()?))
            .unwrap_or(0);

        let mut bundle = FluentBundle::new_concurrent(vec![tags[chosen].clone()]);
        // The isolation marks are for right-to-left text, and the fonts do not have them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as u64)),
            _ => None,
        }));
        // English lies beneath, for any message that a translation lacks.
        for (_, source) in sources[..1]
            .iter()
            .chain(sources.get(chosen).filter(|_| chosen > 0))
        {
            let resource = FluentResource::try_new((*source).to_owned());
            bundle.add_resource_overriding(
                resource.unwrap_or_else(|(readable_part, _)| readable_part),
            );
        }
        let mut language = Self {
            bundle,
            thousands_separator: String::new(),
        };
        language.thousands_separator = language.say(&words::THOUSANDS_SEPARATOR);
        language
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message { id, arguments } => self.format(id, arguments),
            Phrase::Number(number) => {
                grouped(*number).replace(GROUP_MARK, &self.thousands_separator)
            }
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Capitalised(phrase) => {
                let text = self.say(phrase);
                let mut letters = text.chars();
                (letters.next().into_iter().flat_map(char::to_uppercase))
                    .chain(letters)
                    .collect()
            }
        }
    }

    fn format(&self, id: &str, arguments: &[(&'static str, Phrase)]) -> String {
        let Some(pattern) = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value())
        else {
            return id.to_owned();
        };
        let value = |argument: &Phrase| match *argument {
            // Fluent's numbers are floats, which would round a larger one.
            Phrase::Number(number) if number < 1 << f64::MANTISSA_DIGITS => {
                FluentValue::from(number)
            }
            _ => self.say(argument).into(),
        };
        let arguments: FluentArgs = arguments
            .iter()
            .map(|(name, argument)| (*name, value(argument)))
            .collect();
        // The build script has checked the arguments, and Fluent shows any other fault in the text.
        let text = self
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut Vec::new());
        text.replace(GROUP_MARK, &self.thousands_separator)
    }
}

fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{}{GROUP_MARK}{:03}", grouped(number / 1000), number % 1000),
    }
}

/// In English, for the command line and the log.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static ENGLISH: LazyLock<Language> = LazyLock::new(Language::english);
        f.write_str(&ENGLISH.say(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RUSSIAN: &str = "
thousands-separator = { \" \" }
points = { $score ->
    [one] { $score } очко
    [few] { $score } очка
   *[many] { $score } очков
}
count-of = Из { $total }: { $count }
";

    fn with_russian(wanted: &[&str]) -> Language {
        Language::choose_among(&[SOURCES[0], ("ru", RUSSIAN)], wanted.iter().copied())
    }

    #[test]
    fn plurals_and_thousands_follow_the_language() {
        let points = |language: &Language| {
            [1u64, 22, 1005].map(|score| language.say(&words::Points { score }.into()))
        };
        assert_eq!(
            points(&with_russian(&["en-GB", "ru"])),
            ["1 point", "22 points", "1,005 points"]
        );
        assert_eq!(
            points(&with_russian(&["??", "de", "ru-UA"])),
            ["1 очко", "22 очка", "1 005 очков"]
        );
    }

    #[test]
    fn a_translation_may_reorder_arguments_and_leave_messages_to_english() {
        let (russian, range) = (
            with_russian(&["ru"]),
            words::CountOf {
                count: 1u8,
                total: 3u8,
            },
        );
        assert_eq!(russian.say(&range.into()), "Из 3: 1");
        assert_eq!(russian.say(&words::NEW_GAME), "New game");
    }

    #[test]
    fn the_largest_number_is_exact_and_typed_text_stays_harmless() {
        let score = Phrase::from(words::Points { score: u64::MAX });
        assert_eq!(score.to_string(), "18,446,744,073,709,551,615 points");
        assert_eq!(
            Phrase::verbatim("a\u{1b}[2J\n{ $b }").to_string(),
            "a [2J { $b }"
        );
    }
}
