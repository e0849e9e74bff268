//! The build script: turns `assets/text/en.ftl` into Rust, cuts the fonts down to its letters, and
//! decodes the window's icon.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::PathBuf};

const TEXT: &str = "assets/text/en.ftl";
const ICON: &str = "assets/icons/icon-192.png";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={TEXT}");
    println!("cargo::rerun-if-changed={ICON}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let text = fs::read_to_string(TEXT)?;
    fs::write(out.join("words.rs"), words(&text)?)?;

    fs::write(out.join("icon.rgba"), icon_pixels()?)?;

    // Latin-1 covers the key names of most layouts, and what error messages quote.
    let latin = (' '..='~').chain('¡'..='ÿ');
    let letters: BTreeSet<char> = latin.chain(text.chars()).collect();
    for (name, bytes) in [
        ("bold.ttf", notosans::BOLD_TTF),
        ("regular.ttf", notosans::REGULAR_TTF),
    ] {
        let font = font_subset::Font::opentype(bytes)?;
        let present = letters.iter().copied().filter(|&c| font.contains_char(c));
        let subset = font.subset(&present.collect())?;
        fs::write(out.join(name), subset.to_opentype())?;
    }
    Ok(())
}

fn icon_pixels() -> Result<Vec<u8>, Box<dyn Error>> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(fs::read(ICON)?));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or("the icon is too large")?];
    reader.next_frame(&mut pixels)?;
    Ok(pixels)
}

/// A constant for each plain message, and a function for each that has `{ $arguments }`.
fn words(text: &str) -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for line in text.lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let (key, message) = line
            .split_once(" = ")
            .ok_or_else(|| format!("{TEXT}: expected `key = text`, found {line:?}"))?;
        let name = key.replace('-', "_");
        // Alphabetical order lets a translation move the arguments about.
        let arguments: BTreeSet<&str> = (message.split("{ $").skip(1))
            .filter_map(|rest| Some(rest.split_once(" }")?.0))
            .collect();
        if arguments.is_empty() {
            let name = name.to_uppercase();
            writeln!(code, "pub const {name}: &str = {message:?};")?;
        } else {
            let list: String = (arguments.iter())
                .map(|argument| format!("{argument}: impl Display, "))
                .collect();
            let template = message.replace("{ $", "{").replace(" }", "}");
            writeln!(
                code,
                "pub fn {name}({list}) -> String {{ format!({template:?}) }}"
            )?;
        }
    }
    Ok(code)
}
