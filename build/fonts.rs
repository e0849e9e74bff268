//! Cuts the fonts down to the letters that the game can show.

use std::{collections::BTreeSet, error::Error, fs, path::Path};

use font_subset::Font;

pub fn write(text: impl Iterator<Item = char>, out: &Path) -> Result<(), Box<dyn Error>> {
    // What errors quote is mostly Latin-1. Key names need the capitals of other alphabets too.
    let latin = (' '..='~').chain('¡'..='ÿ');
    let capitals = ('Ā'..='ž')
        .chain('Α'..='Ω')
        .chain('Ѐ'..='Я')
        .filter(|c| c.is_uppercase());
    let letters: BTreeSet<char> = latin
        .chain(capitals)
        .chain(['…', '≈'])
        .chain(text)
        .collect();
    for (name, bytes) in [
        ("bold.ttf", notosans::BOLD_TTF),
        ("regular.ttf", notosans::REGULAR_TTF),
    ] {
        let font = Font::opentype(bytes)?;
        if let Some(missing) = letters.iter().find(|&&letter| !font.contains_char(letter)) {
            return Err(format!("the text needs {missing:?}, which {name} does not have").into());
        }
        fs::write(out.join(name), font.subset(&letters)?.to_opentype())?;
    }
    Ok(fs::write(
        out.join("letters.txt"),
        String::from_iter(letters),
    )?)
}
