//! What `web/tools` needs to pack each language for the site.

use std::{collections::BTreeSet, error::Error, fs, path::Path};

use serde_json::json;

use crate::{fonts, messages::Language};

pub fn write(
    languages: &[Language],
    common_letters: &BTreeSet<char>,
    out: &Path,
) -> Result<(), Box<dyn Error>> {
    let mut entries = Vec::new();
    for language in languages {
        let (in_noto_sans, foreign) =
            fonts::split_by_noto_sans(&language.letters() - common_letters)?;
        if !in_noto_sans.is_empty() {
            fonts::write(&language.tag, &in_noto_sans, out)?;
        }
        entries.push(json!({
            "tag": language.tag,
            "source": language.without_comments(),
            "words": language.plain_messages,
            "hasOwnCut": !in_noto_sans.is_empty(),
            "foreignLetters": String::from_iter(foreign),
        }));
    }
    let json = serde_json::to_string(&entries)?;
    Ok(fs::write(out.join("site-languages.json"), json)?)
}
