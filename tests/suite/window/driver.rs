//! Drives a window with xdotool, and reads its pixels with ImageMagick.

use std::{
    path::Path,
    process::{Child, Command},
    sync::{Mutex, MutexGuard},
    thread::sleep,
    time::Duration,
};

use twenty48::rules::{Board, Direction};

use crate::support::program;

/// The window's usual width, in pixels.
const WIDTH: usize = 480;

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

/// Sends the program's log, with every intent in it, to a file.
pub fn logged(mut command: Command, file: &Path) -> Command {
    command
        .env("RUST_LOG", "twenty48=debug")
        .stderr(std::fs::File::create(file).unwrap());
    command
}

pub fn wait_for_log(file: &Path, expected: &str) -> String {
    wait_for(expected, || {
        std::fs::read_to_string(file)
            .ok()
            .filter(|log| log.contains(expected))
    })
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

pub fn tool(name: &str, arguments: &[&str]) -> Vec<u8> {
    let output = Command::new("timeout")
        .args(["60", name])
        .args(arguments)
        .output();
    output.unwrap().stdout
}

pub fn screen_size() -> [u32; 2] {
    let answer = String::from_utf8(tool("xdotool", &["getdisplaygeometry"])).unwrap();
    let sides = answer.split_whitespace().map(|side| side.parse().unwrap());
    Vec::from_iter(sides).try_into().unwrap()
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

    /// Waits for the process to end, and returns whether it succeeded.
    pub fn ends_well(&mut self) -> bool {
        wait_for("the close", || self.process.try_wait().unwrap()).success()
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

    pub fn wait_for_size(&self, width: u32, height: u32) {
        let size = format!("{width}x{height}");
        wait_for(&size, || {
            self.ask("xdotool", &["getwindowgeometry", "ID"])
                .find(&size)
        });
    }

    pub fn wait_to_show(&self, board: Board) {
        wait_for(&format!("{board} on screen"), || {
            self.shows(board).then_some(())
        });
    }

    /// Finds the board by its colour, and reads each cell above its number.
    fn shows(&self, board: Board) -> bool {
        let pixels = tool("import", &["-window", &self.id, "-depth", "8", "rgb:-"]);
        let theme: serde_json::Value =
            serde_json::from_str(include_str!("../../../assets/themes/light.json")).unwrap();
        let is = |pixel: &[u8], colour: &serde_json::Value| {
            let expected = u32::from_str_radix(&colour.as_str().unwrap()[1..], 16)
                .unwrap()
                .to_be_bytes();
            pixel
                .iter()
                .zip(&expected[1..])
                .all(|(seen, &wanted)| seen.abs_diff(wanted) < 4)
        };
        // The board's lower rim is the last row of its colour, and the board is centred and square.
        let rows: Vec<&[u8]> = pixels.chunks_exact(WIDTH * 3).collect();
        let at = |x: usize, y: usize| &rows[y][x * 3..][..3];
        let Some(bottom) = (WIDTH..rows.len()).rfind(|&y| is(at(WIDTH / 2, y), &theme["board"]))
        else {
            return false;
        };
        let left = (0..WIDTH)
            .find(|&x| is(at(x, bottom - 100), &theme["board"]))
            .unwrap_or(0);
        let side = WIDTH.saturating_sub(2 * left);
        let along = |line: usize, share: f32| {
            ((line as f32 + share) * side as f32 / board.rows() as f32) as usize
        };
        let tiles = theme["tiles"].as_array().unwrap();
        board.values().enumerate().all(|(cell, value)| {
            let fill = (value.checked_ilog2()).map_or(&theme["cell"], |exponent| {
                &tiles[tiles.len().min(exponent as usize) - 1]["fill"]
            });
            is(
                at(
                    left + along(cell % board.rows(), 0.5),
                    bottom - side + along(cell / board.rows(), 0.22),
                ),
                fill,
            )
        })
    }
}

impl Drop for RealWindow {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
