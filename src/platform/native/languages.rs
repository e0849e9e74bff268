//! Every language's text is built in. Chinese, Japanese and Korean take their letters from the
//! system's fonts.

use std::{
    sync::{Arc, LazyLock},
    task::Poll,
};

use fontdb::{Database, Family, Query, Weight};
use fontique::Blob;

use crate::{
    game::{
        features::settings::{LanguagePack, LanguageSource},
        ui::{Face, Typeface},
    },
    text::{LOCALES, Language, Locale, Phrase, words},
};

/// Fonts that draw each language's own forms of the letters, on Linux, Windows and macOS.
const PREFERRED_FAMILIES: [(&str, &[&str]); 3] = [
    (
        "zh-Hans",
        &[
            "Noto Sans CJK SC",
            "Noto Sans SC",
            "Source Han Sans SC",
            "Microsoft YaHei",
            "Hiragino Sans GB",
        ],
    ),
    (
        "ja",
        &[
            "Noto Sans CJK JP",
            "Noto Sans JP",
            "Source Han Sans JP",
            "Yu Gothic",
            "Meiryo",
            "Hiragino Sans",
        ],
    ),
    (
        "ko",
        &[
            "Noto Sans CJK KR",
            "Noto Sans KR",
            "Source Han Sans KR",
            "Malgun Gothic",
            "Apple SD Gothic Neo",
        ],
    ),
];

static NOTO_SANS: LazyLock<Typeface> = LazyLock::new(|| {
    let files: [&'static [u8]; 2] = [
        include_bytes!(concat!(env!("OUT_DIR"), "/whole-regular.ttf")),
        include_bytes!(concat!(env!("OUT_DIR"), "/whole-bold.ttf")),
    ];
    Typeface {
        name: "Noto Sans, whole".into(),
        faces: Vec::from_iter(
            files
                .into_iter()
                .filter_map(|file| Face::new(Blob::new(Arc::new(file)), 0)),
        ),
    }
});

#[derive(Default)]
pub struct DesktopLanguages {
    /// Listing them takes a while, so it waits until a language needs one.
    system_fonts: Option<Database>,
}

pub fn system_language() -> Locale {
    let variable = |name: &str| std::env::var(name).ok();
    match cfg!(target_os = "linux") && is_plain_locale(variable) {
        true => Locale::ENGLISH,
        false => Locale::best_of(sys_locale::get_locales()),
    }
}

/// Whether the locale is the plain C one, in which gettext translates nothing, whatever `LANGUAGE` says.
fn is_plain_locale(variable: impl Fn(&str) -> Option<String>) -> bool {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(variable);
    (locales.find(|locale| !locale.is_empty()))
        .is_none_or(|locale| matches!(locale.split('.').next(), Some("C" | "POSIX")))
}

impl LanguageSource for DesktopLanguages {
    fn load(&mut self, locale: Locale) -> Poll<Result<LanguagePack, Phrase>> {
        let pack = self.typefaces_of(locale).map(|typefaces| LanguagePack {
            language: match locale {
                Locale::ENGLISH => Language::english(),
                _ => Language::new(locale, locale.source()),
            },
            typefaces,
        });
        let language = words::language_called(Phrase::verbatim(locale.tag));
        Poll::Ready(pack.ok_or(words::language_lacks_font(language)))
    }

    fn typefaces_for_names(&mut self) -> Poll<Vec<Typeface>> {
        let found = LOCALES
            .iter()
            .filter_map(|&locale| self.typefaces_of(locale));
        Poll::Ready(found.flatten().collect())
    }
}

impl DesktopLanguages {
    /// `None` unless every letter of the language can be drawn.
    fn typefaces_of(&mut self, locale: Locale) -> Option<Vec<Typeface>> {
        let is_foreign = |&letter: &char| !letter.is_ascii() && !NOTO_SANS.has(letter);
        let letters = Vec::from_iter(locale.source().chars().filter(is_foreign));
        let mut typefaces = vec![NOTO_SANS.clone()];
        if !letters.is_empty() {
            typefaces.push(self.system_typeface(locale, &letters)?);
        }
        Some(typefaces)
    }

    fn system_typeface(&mut self, locale: Locale, letters: &[char]) -> Option<Typeface> {
        let fonts = self.system_fonts.get_or_insert_with(|| {
            let mut fonts = Database::new();
            fonts.load_system_fonts();
            fonts
        });
        let preferred = PREFERRED_FAMILIES
            .iter()
            .filter(|(tag, _)| *tag == locale.tag);
        let preferred = preferred.flat_map(|(_, names)| names.iter().map(|&name| name.to_owned()));
        let mut others = Vec::from_iter(
            fonts
                .faces()
                .filter_map(|face| Some(face.families.first()?.0.clone())),
        );
        others.sort();
        others.dedup();
        preferred
            .chain(others)
            .find_map(|name| typeface_with(letters, name, fonts))
    }
}

/// The family of that name, if it has all these letters.
fn typeface_with(letters: &[char], name: String, fonts: &mut Database) -> Option<Typeface> {
    let ids = [Weight::NORMAL, Weight::BOLD].map(|weight| {
        fonts.query(&Query {
            families: &[Family::Name(&name)],
            weight,
            ..Query::default()
        })
    });
    let mut faces = Vec::new();
    for id in ids {
        // SAFETY: the file is mapped, which is sound unless it is rewritten in place. Installers
        // replace fonts instead, since every other program maps them too.
        let (file, index) = unsafe { fonts.make_shared_face_data(id?) }?;
        let face = Face::new(Blob::new(file), index);
        let face = face.filter(|face| letters.iter().all(|&letter| face.has(letter)));
        fonts.make_face_data_unshared(id?);
        faces.push(face?);
    }
    Some(Typeface { name, faces })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{
        features::settings::Languages,
        tests::{languages::assert_reads_well, rig::Rig},
    };

    fn needs_system_font(locale: &Locale) -> bool {
        PREFERRED_FAMILIES.iter().any(|(tag, _)| *tag == locale.tag)
    }

    fn with_no_system_font() -> DesktopLanguages {
        DesktopLanguages {
            system_fonts: Some(Database::new()),
        }
    }

    #[test]
    fn each_language_of_noto_sans_has_its_letters_and_fits_the_smallest_window() {
        std::thread::scope(|threads| {
            for &locale in LOCALES.iter().filter(|locale| !needs_system_font(locale)) {
                threads.spawn(move || assert_reads_well(locale, with_no_system_font));
            }
        });
    }

    #[test]
    #[ignore = "needs Noto Sans CJK, or the like, among the system's fonts"]
    fn each_language_of_a_system_font_has_its_letters_and_fits_the_smallest_window() {
        for &locale in LOCALES.iter().filter(|locale| needs_system_font(locale)) {
            assert_reads_well(locale, DesktopLanguages::default);
        }
    }

    #[test]
    fn the_locale_c_overrules_the_list_of_languages() {
        let is_plain = |set: &[(&str, &str)]| {
            is_plain_locale(|name| Some(set.iter().find(|(other, _)| *other == name)?.1.to_owned()))
        };
        assert!(is_plain(&[("LANGUAGE", "fr"), ("LANG", "C")]));
        assert!(is_plain(&[("LC_ALL", "C.UTF-8"), ("LANG", "de_DE.UTF-8")]));
        assert!(!is_plain(&[("LC_ALL", ""), ("LANG", "cs_CZ.UTF-8")]));
    }

    #[test]
    fn with_no_font_for_the_systems_language_the_game_says_so_in_english() {
        let mut rig = Rig::on(Default::default(), None);
        let japanese = Locale::best_of(["ja-JP"]);
        (rig.app).insert_resource(Languages::new(with_no_system_font(), japanese, None));
        rig.settle();
        rig.assert_says("No font for Japanese was found");
        ["Menu", "Settings", "Language"]
            .into_iter()
            .for_each(|label| rig.tap(label));
        rig.assert_says("Auto: Japanese");
        rig.assert_says("Русский");
    }
}
