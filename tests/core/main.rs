//! Tests of the core's systems, with no display and no GPU: `cargo test --test core`.
//!
//! Each starts a game, sends a key, runs a frame, and looks at the entities. `game.rs` has the few
//! helpers that they use, and is a good place to begin.

mod game;
mod input;
mod tiles;
mod turns;
