//! The long version of the test that throws random inputs at every screen.

#![allow(dead_code, reason = "the tests use the rest of their helpers")]

#[path = "../tests/suite/systems/rig.rs"]
mod rig;
#[path = "../tests/suite/systems/storm.rs"]
mod storm;
#[path = "../tests/suite/support.rs"]
mod support;

fn main() {
    let titles = storm::storm(100_000, 2);
    println!("100,000 inputs, on {} pages: {titles:?}", titles.len());
}
