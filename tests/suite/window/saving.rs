use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use rand::RngExt;

use super::driver::*;
use crate::support::*;

fn saved_game(data: &Path) -> Game {
    let ran = run(&["export", "--data-dir", data.to_str().unwrap()], b"");
    assert!(ran.succeeded, "{}", ran.errors);
    Record::read(ran.out.as_bytes()).unwrap().game
}

fn resume(data: &Path) -> RealWindow {
    RealWindow::open(
        on_display(data).arg("--data-dir").arg(data),
        saved_game(data).board(),
    )
}

#[test]
#[ignore = "needs an X display"]
fn a_kill_at_any_moment_keeps_a_whole_game_and_all_that_was_shown_before() {
    let (_display, folder, mut random) = (take_display(), tempfile::tempdir().unwrap(), random(1));
    // The moves cross the edge of a stored chunk.
    let (data, whole) = (folder.path(), long_game(12_000));
    save(data, &long_game(8000));
    for _ in 0..8 {
        let (window, start) = (resume(data), saved_game(data).moves().len());
        let shown = start + 10;
        window.play(&whole.moves()[start..shown], 2);
        window.wait_to_show(long_game(shown).board());
        thread::sleep(Duration::from_millis(250));

        let is_killed = AtomicBool::new(false);
        thread::scope(|scope| {
            scope.spawn(|| {
                let bursts = whole.moves()[shown..].chunks(20);
                (bursts.take_while(|_| !is_killed.load(Ordering::Relaxed)))
                    .for_each(|burst| window.play(burst, 2));
            });
            thread::sleep(Duration::from_millis(random.random_range(0..400)));
            window.signal("KILL");
            is_killed.store(true, Ordering::Relaxed);
        });
        let saved = saved_game(data);
        assert!(saved.moves().len() >= shown && whole.moves().starts_with(saved.moves()));
    }
    assert!(!data.join("damaged").exists());
}

#[test]
#[ignore = "needs an X display"]
fn two_windows_and_a_normal_close_lose_no_move() {
    let (_display, folder) = (take_display(), tempfile::tempdir().unwrap());
    let (data, long, mut short) = (folder.path(), long_game(30), long_game(20));
    save(data, &short);
    short.play(twenty48::rules::Direction::Up).unwrap();
    let windows = [resume(data), resume(data)];
    for (window, game) in windows.iter().zip([&long, &short]) {
        window.focus();
        window.play(&game.moves()[20..], 2);
        window.wait_to_show(game.board());
    }
    for mut window in windows {
        window.signal("INT");
        assert!(window.ends_well());
    }
    let mut lengths: Vec<usize> = library(data)
        .list()
        .iter()
        .map(|game| game.summary.played)
        .collect();
    lengths.sort();
    assert_eq!(lengths, [21, 30]);
}

/// Starts a game in a folder that takes no game, since a file is where their folder should be.
fn play_unsaved(data: &Path, game: &Game) -> RealWindow {
    std::fs::write(data.join("games"), "").unwrap();
    let mut command = logged(on_display(data), &data.join("log"));
    command
        .args(["--size", "8", "--seed", "1", "--data-dir"])
        .arg(data);
    let window = RealWindow::open(&mut command, long_game(0).board());
    window.play(game.moves(), 2);
    window.wait_to_show(game.board());
    window
}

#[test]
#[ignore = "needs an X display"]
fn ending_with_an_unsaved_game_fails_and_prints_its_code() {
    let (_display, folder, game) = (take_display(), tempfile::tempdir().unwrap(), long_game(20));
    let mut window = play_unsaved(folder.path(), &game);
    window.signal("INT");
    assert!(!window.ends_well());
    let errors = std::fs::read_to_string(folder.path().join("log")).unwrap();
    assert!(
        errors.contains("error: a game could not be saved")
            && errors.lines().any(|line| line == code_of(&game))
    );
}

#[test]
#[ignore = "needs an X display"]
fn unsaved_moves_are_saved_once_there_is_room_by_the_timer_or_at_a_signal() {
    let (_display, game) = (take_display(), long_game(20));
    for signal in [None, Some("TERM"), Some("HUP")] {
        let folder = tempfile::tempdir().unwrap();
        let mut window = play_unsaved(folder.path(), &game);
        std::fs::remove_file(folder.path().join("games")).unwrap();
        match signal {
            Some(signal) => {
                window.signal(signal);
                assert!(window.ends_well());
            }
            None => wait_for("a retry", || {
                folder.path().join("current.json").exists().then_some(())
            }),
        }
        assert_eq!(saved_game(folder.path()), game);
    }
}
