//! Real X keyboard layouts. Keys are sent by keycode, and so by position.

use twenty48::rules::Direction::{Down, Left};

use super::driver::*;
use crate::support::*;

const KEY_U: &str = "30";
const KEY_H: &str = "43";
const KEY_J: &str = "44";
const KEY_V: &str = "55";

/// Puts the US layout back when it is dropped.
struct Layout;

impl Layout {
    fn set(name: &str) -> Self {
        tool("setxkbmap", &[name]);
        Self
    }
}

impl Drop for Layout {
    fn drop(&mut self) {
        tool("setxkbmap", &["us"]);
    }
}

#[test]
#[ignore = "needs an X display"]
fn a_russian_layout_slides_undoes_and_pastes() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let (_layout, log, mut game) = (
        Layout::set("ru"),
        data.path().join("log"),
        Game::new(seeded(8, 1)),
    );
    let window = RealWindow::open(
        logged(on_display(data.path()), &log).args(["--seed", "1", "--size", "8"]),
        game.board(),
    );
    window.ask("xdotool", &["key", KEY_J, KEY_H, KEY_J, KEY_U]);
    [Down, Left]
        .into_iter()
        .for_each(|direction| _ = game.play(direction).unwrap());
    wait_for_log(&log, "Undo");
    window.wait_to_show(game.board());
    window.ask(
        "xdotool",
        &["keydown", "Control_L", "key", KEY_V, "keyup", "Control_L"],
    );
    wait_for_log(&log, "Paste");
}

#[test]
#[ignore = "needs an X display"]
fn a_french_layout_is_known_before_any_key_is_pressed() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let (_layout, log) = (Layout::set("fr"), data.path().join("log"));
    let _window = RealWindow::find(&mut logged(on_display(data.path()), &log));
    assert!(wait_for_log(&log, "the slide keys are").contains("ZQSD"));
}
