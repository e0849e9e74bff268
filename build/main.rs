//! The build script. It writes into `OUT_DIR`:
//!
//! | File | Holds |
//! |---|---|
//! | `words.rs` | A typed name for each message of `assets/text/en.ftl` |
//! | `locales.rs`, `sources.rs`, `english.ftl` | The list of languages, and their text |
//! | `common-*.ttf`, `letters.txt` | The fonts, cut down, and the letters left in them |
//! | `whole-*.ttf` | The fonts as they are, for the desktop |
//! | `site-languages.json`, `TAG-*.ttf` | Each language's text and further letters, for the site |
//! | `layout.rs` | The numbers of `assets/layout.json`, as constants |
//! | `icon.rgba` | The window's icon, decoded. For Windows it is linked into the program too |
//!
//! It sets `cfg(desktop_game)` for a build that has the window and is not for the web.

mod fonts;
mod icon;
mod layout;
mod messages;
mod site;

use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let languages = messages::read_languages()?;
    messages::write(&languages, &out)?;
    let letters = fonts::common_letters(&languages)?;
    fs::write(out.join("letters.txt"), String::from_iter(&letters))?;
    fonts::write("common", &letters, &out)?;
    fonts::write_whole(&out)?;
    site::write(&languages, &letters, &out)?;
    layout::write(&out)?;
    icon::write(&out)?;
    println!("cargo::rustc-check-cfg=cfg(desktop_game)");
    if env::var("CARGO_FEATURE_WINDOW").is_ok() && env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32" {
        println!("cargo::rustc-cfg=desktop_game");
    }
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        icon::link_for_windows()?;
    }
    Ok(())
}
