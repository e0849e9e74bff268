//! The game's sounds. `cues` decides which sound a frame makes, `synth` makes its samples, and the platform plays them.

#![cfg_attr(
    all(target_os = "linux", not(feature = "sound")),
    allow(
        dead_code,
        unused_imports,
        reason = "this build has nothing to play them with"
    )
)]

mod cues;
mod synth;
#[cfg(test)]
mod tests;

pub use {
    cues::{Chime, Sound, plugin},
    synth::{Cue, SAMPLES_A_SECOND},
};
