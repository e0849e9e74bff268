//! Cuts the fonts down to the letters that the game can show.

use std::{collections::BTreeSet, error::Error, fs, path::Path};

use font_subset::Font;

use crate::messages::Language;

const WEIGHTS: [(&str, &[u8]); 2] = [
    ("bold", notosans::BOLD_TTF),
    ("regular", notosans::REGULAR_TTF),
];

/// Every build has these. Another language brings the rest of its letters with it.
pub fn common_letters(languages: &[Language]) -> Result<BTreeSet<char>, Box<dyn Error>> {
    // What errors quote is mostly Latin-1. Key names need the capitals of other alphabets too.
    let latin = (' '..='~').chain('¡'..='ÿ');
    let capitals = ('Ā'..='ž')
        .chain('Α'..='Ω')
        .chain('Ѐ'..='Я')
        .filter(|c| c.is_uppercase());
    let names = languages
        .iter()
        .flat_map(|language| language.name().chars());
    let (in_names, _) = split_by_noto_sans(names.collect())?;
    let english = languages.iter().take(1).flat_map(Language::letters);
    Ok((latin.chain(capitals).chain(english))
        .chain(in_names)
        .collect())
}

/// Splits letters into those that Noto Sans has, and those that need a font of another script.
pub fn split_by_noto_sans(
    letters: BTreeSet<char>,
) -> Result<(BTreeSet<char>, BTreeSet<char>), Box<dyn Error>> {
    let font = Font::opentype(notosans::REGULAR_TTF)?;
    Ok((letters.into_iter()).partition(|&letter| font.contains_char(letter)))
}

/// Writes `NAME-bold.ttf` and `NAME-regular.ttf`.
pub fn write(name: &str, letters: &BTreeSet<char>, out: &Path) -> Result<(), Box<dyn Error>> {
    for (weight, bytes) in WEIGHTS {
        let font = Font::opentype(bytes)?;
        if let Some(missing) = letters.iter().find(|&&letter| !font.contains_char(letter)) {
            return Err(format!("{name} needs {missing:?}, which Noto Sans does not have").into());
        }
        let file = out.join(format!("{name}-{weight}.ttf"));
        fs::write(file, font.subset(letters)?.to_opentype())?;
    }
    Ok(())
}

/// The desktop has room for every letter, which a file's path may need.
pub fn write_whole(out: &Path) -> Result<(), Box<dyn Error>> {
    for (weight, bytes) in WEIGHTS {
        fs::write(out.join(format!("whole-{weight}.ttf")), bytes)?;
    }
    Ok(())
}
