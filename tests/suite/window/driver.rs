//! Drives a window with xdotool, and reads its pixels with ImageMagick.

use std::{
    path::Path,
    process::{Child, Command},
    sync::{Mutex, MutexGuard},
    thread::sleep,
    time::Duration,
};

use bevy::prelude::*;
use twenty48::{
    internals::{Layout, Theme},
    rules::{Board, Direction},
};

use crate::support::program;

const SIZE: Vec2 = Vec2::new(480.0, 720.0);

/// There is one keyboard focus, so one test has the display at a time.
pub fn take_display() -> MutexGuard<'static, ()> {
    static DISPLAY: Mutex<()> = Mutex::new(());
    DISPLAY
        .lock()
        .unwrap_or_else(|poisoned| poisoned.into_inner())
}

pub fn on_display(data: &Path) -> Command {
    let mut command = program();
    let display = std::env::var("DISPLAY").expect("these tests need an X display");
    command.env("DISPLAY", display).env("XDG_DATA_HOME", data);
    command.env("XDG_RUNTIME_DIR", data).current_dir("/");
    command
}

pub fn wait_for<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    for _ in 0..300 {
        if let Some(found) = check() {
            return found;
        }
        sleep(Duration::from_millis(100));
    }
    panic!("gave up waiting for {what}");
}

fn tool(name: &str, arguments: &[&str]) -> Vec<u8> {
    let output = Command::new("timeout")
        .args(["60", name])
        .args(arguments)
        .output();
    output.unwrap().stdout
}

pub struct RealWindow {
    pub process: Child,
    id: String,
}

impl RealWindow {
    /// Returns once the window shows a board, and has the focus.
    pub fn open(command: &mut Command, first_board: Board) -> Self {
        let window = Self::find(command);
        window.focus();
        window.wait_to_show(first_board);
        window
    }

    pub fn find(command: &mut Command) -> Self {
        let process = command.spawn().unwrap();
        let pid = process.id().to_string();
        let mut window = Self {
            process,
            id: String::new(),
        };
        window.id = wait_for("the window", || {
            let found = tool("xdotool", &["search", "--onlyvisible", "--pid", &pid]);
            Some(String::from_utf8(found).ok()?.lines().next()?.to_owned())
        });
        window
    }

    /// Runs a tool, with the window's id in place of `ID`.
    pub fn ask(&self, name: &str, arguments: &[&str]) -> String {
        let arguments: Vec<&str> = arguments
            .iter()
            .map(|&word| if word == "ID" { &self.id } else { word })
            .collect();
        String::from_utf8_lossy(&tool(name, &arguments)).into_owned()
    }

    pub fn play(&self, moves: &[Direction], millis_apart: u32) {
        // xdotool waits this long between one press and the next.
        let delay = millis_apart.to_string();
        let names: Vec<String> = moves.iter().map(|way| format!("{way:?}")).collect();
        let mut arguments = vec!["key", "--delay", &delay];
        arguments.extend(names.iter().map(String::as_str));
        tool("xdotool", &arguments);
    }

    pub fn focus(&self) {
        tool(
            "xdotool",
            &["windowraise", &self.id, "windowfocus", "--sync", &self.id],
        );
    }

    pub fn signal(&self, name: &str) {
        tool(
            "sh",
            &["-c", &format!("kill -{name} {}", self.process.id())],
        );
    }

    pub fn wait_to_show(&self, board: Board) {
        wait_for(&format!("{board} on screen"), || {
            self.shows(board).then_some(())
        });
    }

    fn shows(&self, board: Board) -> bool {
        let pixels = tool("import", &["-window", &self.id, "-depth", "8", "rgb:-"]);
        let (layout, theme, size) = (Layout::new(SIZE, 1.0), Theme::default(), board.size());
        let grid = layout.grid(size);
        board.values().enumerate().all(|(cell, value)| {
            let corner = grid.corner(vec2((cell % size) as f32, (cell / size) as f32));
            let above_number = layout.board.min + corner + grid.tile * vec2(0.5, 0.12);
            let at = (above_number * layout.scale).as_uvec2();
            let start = (at.y * SIZE.x as u32 + at.x) as usize * 3;
            let fill = value
                .checked_ilog2()
                .map_or(theme.cell, |e| theme.tile(e as u8).fill);
            let expected = fill.to_srgba().to_u8_array_no_alpha();
            (pixels.get(start..start + 3))
                .is_some_and(|seen| seen.iter().zip(expected).all(|(a, b)| a.abs_diff(b) < 4))
        })
    }
}

impl Drop for RealWindow {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
