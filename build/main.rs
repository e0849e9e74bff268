//! The build script. It writes into `OUT_DIR`:
//!
//! | File | Holds |
//! |---|---|
//! | `words.rs` | A typed name for each message of `assets/text/en.ftl` |
//! | `languages.rs` | The text of every language |
//! | `page-text.json` | The messages that the web page shows before the game runs |
//! | `bold.ttf`, `regular.ttf`, `letters.txt` | The fonts, cut down, and the letters left in them |
//! | `layout.rs` | The numbers of `assets/layout.json`, as constants |
//! | `icon.rgba` | The window's icon, decoded |

mod fonts;
mod icon;
mod layout;
mod messages;

use std::{env, error::Error, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let languages = messages::read_languages()?;
    messages::write(&languages, &out)?;
    fonts::write(
        languages.iter().flat_map(|language| language.letters()),
        &out,
    )?;
    layout::write(&out)?;
    icon::write(&out)
}
