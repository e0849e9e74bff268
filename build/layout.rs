//! Turns the numbers that the game shares with the web page's loading screen into constants.

use std::{collections::BTreeMap, error::Error, fmt::Write, fs, path::Path};

pub fn write(out: &Path) -> Result<(), Box<dyn Error>> {
    let numbers: BTreeMap<String, f32> = serde_json::from_slice(&fs::read("assets/layout.json")?)?;
    let mut code = String::new();
    for (name, number) in numbers {
        writeln!(code, "pub const {}: f32 = {number:?};", name.to_uppercase())?;
    }
    Ok(fs::write(out.join("layout.rs"), code)?)
}
