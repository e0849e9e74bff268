//! The game's sounds. `cues` decides which sound a frame makes, `synth` makes its samples, and the platform plays them.

mod cues;
mod synth;
#[cfg(test)]
mod tests;

pub use {
    cues::{Chime, Sound, plugin},
    synth::{Cue, SAMPLES_A_SECOND},
};
