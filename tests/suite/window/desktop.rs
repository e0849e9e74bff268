//! The game as an app among others: files, dialogs, quitting, and the monitor.

use std::{fs, os::unix::fs::PermissionsExt, path::Path, process::Command};

use super::driver::*;
use crate::support::*;

/// With no dialog on the `PATH` but what a test puts in `home`, and no portal.
fn at_home(home: &Path) -> Command {
    let mut command = logged(on_display(home), &home.join("log"));
    command
        .env("PATH", home)
        .env("HOME", home)
        .env("XDG_CONFIG_HOME", home);
    // With none named, libdbus would start a bus, and the real portal on it.
    command.env(
        "DBUS_SESSION_BUS_ADDRESS",
        format!("unix:path={}/no-bus", home.display()),
    );
    command.args(["--seed", "1"]);
    command
}

/// Saves a backup and restores it, by the first two buttons of Menu, History, Import and backup.
fn back_up_and_restore(home: &Path, expected_file: impl Fn() -> bool) {
    let window = RealWindow::open(&mut at_home(home), Game::new(seeded(4, 1)).board());
    let keys = "key Escape shift+Tab Up Up Up Return Return Return";
    window.ask("xdotool", &Vec::from_iter(keys.split(' ')));
    wait_for("the backup", || expected_file().then_some(()));
    window.ask("xdotool", &["key", "Down"]);
    wait_for("it to be restored", || {
        // Ignored for as long as the first dialog is still closing.
        window.ask("xdotool", &["key", "Return"]);
        fs::read_to_string(home.join("log")).ok()?.find("Receive")
    });
}

#[test]
#[ignore = "needs an X display"]
fn backups_go_through_the_systems_dialog() {
    let (_display, home) = (take_display(), tempfile::tempdir().unwrap());
    let (dialog, chosen) = (home.path().join("zenity"), home.path().join("my copy.json"));
    fs::write(&dialog, format!("#!/bin/sh\necho '{}'\n", chosen.display())).unwrap();
    fs::set_permissions(&dialog, fs::Permissions::from_mode(0o755)).unwrap();
    back_up_and_restore(home.path(), || chosen.exists());
}

#[test]
#[ignore = "needs an X display"]
fn with_no_dialog_backups_use_the_downloads_folder_whatever_its_name() {
    let (_display, home) = (take_display(), tempfile::tempdir().unwrap());
    let folder = home.path().join("Téléchargements");
    fs::create_dir(&folder).unwrap();
    let line = "XDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\n";
    fs::write(home.path().join("user-dirs.dirs"), line).unwrap();
    back_up_and_restore(home.path(), || fs::read_dir(&folder).unwrap().count() == 1);
}

#[test]
#[ignore = "needs an X display"]
fn a_file_opens_and_ctrl_q_quits() {
    let (_display, home) = (take_display(), tempfile::tempdir().unwrap());
    let (file, game) = (home.path().join("game.json"), long_game(30));
    fs::write(&file, Record::from(game.clone()).to_json()).unwrap();
    let mut window = RealWindow::find(at_home(home.path()).args(["--lang", "de"]).arg(&file));
    window.focus();
    wait_for_log(&home.path().join("log"), "Receive");
    window.ask("xdotool", &["key", "Down", "Down", "Return"]);
    window.wait_to_show(game.board());
    window.ask("xdotool", &["key", "ctrl+q"]);
    assert!(window.ends_well());
}

#[test]
#[ignore = "needs an X display"]
fn at_150_percent_the_window_leaves_room_for_its_title_and_a_task_bar() {
    let (_display, home) = (take_display(), tempfile::tempdir().unwrap());
    let window = RealWindow::find(at_home(home.path()).env("WINIT_X11_SCALE_FACTOR", "1.5"));
    let height = screen_size()[1].min(1080 + 144) - 144;
    window.wait_for_size(720, height);
}
