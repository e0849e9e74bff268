use twenty48::rules::Direction;

use super::driver::*;
use crate::support::*;

fn letters(moves: &[Direction]) -> String {
    let letter = |way: &Direction| format!("{way:?}").remove(0);
    moves.iter().map(letter).collect()
}

#[test]
#[ignore = "needs an X display"]
fn five_hundred_keys_2_ms_apart_end_on_the_replayed_board() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let mut random = random(8);
    let keys: Vec<_> = (0..500).map(|_| any_direction(&mut random)).collect();
    let options = ["--seed", "8", "--size", "6"];
    let end = run_json(&[&["replay", "--moves", &letters(&keys)], &options[..]].concat());
    assert_eq!(end["status"], "playing");

    let first_board = Game::new(seeded(6, 8)).board();
    let window = RealWindow::open(on_display(data.path()).args(options), first_board);
    window.play(&keys, 2);
    window.wait_to_show(board(end["board"].as_str().unwrap()));
}

#[test]
#[ignore = "needs an X display"]
fn the_window_has_its_icon_and_remembers_its_size() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let window = RealWindow::open(
        on_display(data.path()).args(["--seed", "1"]),
        Game::new(seeded(4, 1)).board(),
    );
    assert!(
        window
            .ask("xprop", &["-id", "ID", "_NET_WM_ICON"])
            .contains("192 x 192")
    );
    window.ask("xdotool", &["windowsize", "ID", "700", "500"]);
    let settings = data.path().join("twenty48/settings.json");
    wait_for("the size to be saved", || {
        std::fs::read_to_string(&settings).ok()?.find("[700,500]")
    });
    drop(window);
    let window = RealWindow::find(&mut on_display(data.path()));
    assert!(
        window
            .ask("xdotool", &["getwindowgeometry", "ID"])
            .contains("700x500")
    );
}

#[test]
#[ignore = "needs an X display"]
fn a_stale_wayland_display_falls_back_to_x11() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let mut command = on_display(data.path());
    command.env("WAYLAND_DISPLAY", "gone").args(["--seed", "1"]);
    let mut window = RealWindow::open(&mut command, Game::new(seeded(4, 1)).board());
    assert!(window.process.try_wait().unwrap().is_none());
}

#[test]
#[ignore = "needs an X display"]
fn it_plays_where_there_is_only_opengl() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let mut command = on_display(data.path());
    command
        .env("VK_ICD_FILENAMES", "none.json")
        .args(["--seed", "1"]);
    let window = RealWindow::open(&mut command, Game::new(seeded(4, 1)).board());
    let game = random_game(seeded(4, 1), 20);
    window.play(game.moves(), 20);
    window.wait_to_show(game.board());
}

#[test]
#[ignore = "needs an X display"]
fn no_gpu_gets_advice_and_no_panic() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let mut command = on_display(data.path());
    let output = command
        .env("VK_ICD_FILENAMES", "none.json")
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(
        errors.contains("no usable GPU") && !errors.contains("panicked"),
        "{errors}"
    );
    assert_eq!(output.status.code(), Some(1));
}

#[test]
#[ignore = "needs an X display"]
fn a_window_too_wide_for_the_gpu_goes_on_and_reopens_within_the_screen() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let (game, folder) = (long_game(4), data.path().join("twenty48"));
    let mut window = RealWindow::open(
        on_display(data.path()).args(["--seed", "1", "--size", "8"]),
        long_game(0).board(),
    );
    window.ask("xdotool", &["windowsize", "ID", "17000", "400"]);
    wait_for_log(&folder.join("settings.json"), ",400]");
    window.play(game.moves(), 100);
    wait_for("the moves to be saved", || {
        (library(&folder).resume_last()?.record.game == game).then_some(())
    });
    window.signal("TERM");
    assert!(window.ends_well());

    let window = RealWindow::find(&mut on_display(data.path()));
    window.wait_for_size(screen_size()[0] - 16, 400);
}

#[test]
#[ignore = "needs an X display"]
fn a_game_of_a_million_moves_opens_a_slice_in_each_frame() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let (file, log, game) = (
        data.path().join("long.txt"),
        data.path().join("log"),
        long_game(1_000_000),
    );
    std::fs::write(&file, code_of(&game)).unwrap();
    let window = RealWindow::find(
        logged(on_display(data.path()), &log)
            .arg("--open")
            .arg(&file),
    );
    window.focus();
    wait_for("the 24 slices after the first", || {
        (wait_for_log(&log, "Receive")
            .matches("CheckSomeMoves")
            .count()
            == 24)
            .then_some(())
    });
    window.ask("xdotool", &["key", "Down", "Down", "Return"]);
    window.wait_to_show(game.board());
}

/// Each frame is many wakings of the main thread, and the system counts those.
#[test]
#[ignore = "needs an X display"]
fn the_window_rests_on_the_board_and_on_a_screen_and_its_log_has_no_colours() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let log = data.path().join("log");
    let window = RealWindow::open(
        logged(on_display(data.path()), &log).args(["--seed", "1"]),
        Game::new(seeded(4, 1)).board(),
    );
    let wakings = || {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", window.process.id())).unwrap();
        String::from_iter(status.lines().filter(|line| line.contains("ctxt_switches")))
    };
    for (key, intent) in [("Down", "Move"), ("Escape", "Menu")] {
        window.ask("xdotool", &["key", key]);
        assert!(!wait_for_log(&log, intent).contains('\x1b'));
        let rests = |_| {
            let before = wakings();
            std::thread::sleep(std::time::Duration::from_secs(1));
            wakings() == before
        };
        assert!((0..20).any(rests), "after {key}");
    }
}
