//! Puts phrases into words.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{locale::Locale, phrase::Phrase, words};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/english.ftl"));
/// Fluent's formatter cannot be told the language's thousands separator, so it writes this, and
/// the separator replaces it afterwards. No other text holds a control character.
const GROUP_MARK: &str = "\u{1f}";

#[derive(Clone)]
pub struct Language {
    locale: Locale,
    pub(super) bundle: Arc<FluentBundle<FluentResource>>,
    thousands_separator: String,
}

impl Language {
    pub fn english() -> Self {
        static PARSED: LazyLock<Language> =
            LazyLock::new(|| Language::new(Locale::ENGLISH, ENGLISH));
        PARSED.clone()
    }

    /// Makes a language from its Fluent text, which the build script has checked.
    pub fn new(locale: Locale, source: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.identifier()]);
        // The isolation marks are for right-to-left text, and the fonts do not have them.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value as u64)),
            _ => None,
        }));
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable_part, _)| readable_part));
        let mut language = Self {
            locale,
            bundle: Arc::new(bundle),
            thousands_separator: String::new(),
        };
        language.thousands_separator = language.say(&words::THOUSANDS_SEPARATOR);
        language
    }

    pub fn locale(&self) -> Locale {
        self.locale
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

/// A phrase is displayed in English, for the command line and the log.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Language::english().say(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn say_in(tag: &str, phrase: impl Into<Phrase>) -> String {
        let locale = Locale::find(tag).unwrap();
        Language::new(locale, locale.source()).say(&phrase.into())
    }

    #[test]
    fn plurals_and_thousands_follow_the_language() {
        let points = |tag| [1u64, 22, 1005].map(|score| say_in(tag, words::points(score)));
        assert_eq!(points("en"), ["1 point", "22 points", "1,005 points"]);
        assert_eq!(points("de"), ["1 Punkt", "22 Punkte", "1.005 Punkte"]);
        assert_eq!(points("ru"), ["1 очко", "22 очка", "1\u{a0}005 очков"]);
    }

    #[test]
    fn dates_follow_the_language() {
        let day = crate::text::dates::date(chrono::NaiveDate::from_ymd_opt(2027, 3, 9).unwrap());
        let dates = ["en", "ja", "ko"].map(|tag| say_in(tag, day.clone()));
        assert_eq!(dates, ["9 Mar 2027", "2027年3月9日", "2027년 3월 9일"]);
    }

    #[test]
    fn the_largest_number_is_exact_and_typed_text_stays_harmless() {
        let score = words::points(u64::MAX);
        assert_eq!(score.to_string(), "18,446,744,073,709,551,615 points");
        assert_eq!(
            Phrase::verbatim("a\u{1b}[2J\n{ $b }").to_string(),
            "a [2J { $b }"
        );
    }
}
