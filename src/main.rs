//! The twenty48 program.

// With no console of its own. `platform::native::console` joins the one that it is started from.
#![cfg_attr(feature = "window", windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    twenty48::run()
}
