//! The game's sounds. The platform plays them.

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

pub use {
    cues::{Sound, plugin},
    synth::SAMPLES_A_SECOND,
};

#[cfg(test)]
pub use synth::Cue;
