//! Learns the coach's weights by self-play.
//!
//! `cargo bench --no-default-features --bench tune -- SIZE MILLIONS_OF_MOVES FILE`
//!
//! The tiles come from generators of the tuner's own, so no game's seed is ever trained on.

mod packed;
mod wide;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let [size, millions, file] = &arguments[..] else {
        return Err("expected SIZE MILLIONS_OF_MOVES FILE".into());
    };
    let moves = millions.parse::<u64>()? * 1_000_000;
    let weights = match size.as_str() {
        "3" => packed::tune::<3>(moves),
        "4" => packed::tune::<4>(moves),
        "wide" => wide::tune(moves),
        _ => return Err("SIZE is 3, 4 or wide".into()),
    };
    Ok(std::fs::write(file, weights)?)
}
