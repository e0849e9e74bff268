use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use rand::RngExt;
use twenty48::internals::*;

use super::driver::*;
use crate::support::*;

fn saved_game(data: &Path) -> Game {
    let ran = run(&["export", "--data-dir", data.to_str().unwrap()], b"");
    assert!(ran.succeeded, "{}", ran.errors);
    Record::read(ran.out.as_bytes()).unwrap().game
}

fn library(data: &Path) -> Library {
    Library::new(Box::new(FileStore::new(Some(data.into()))))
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
    // The moves cross the edge of a stored page.
    let (data, whole) = (folder.path(), long_game(12_000));
    save(&mut library(data), &long_game(8000), None);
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
    save(&mut library(data), &short, None);
    short.play(twenty48::rules::Direction::Up).unwrap();
    let windows = [resume(data), resume(data)];
    for (window, game) in windows.iter().zip([&long, &short]) {
        window.focus();
        window.play(&game.moves()[20..], 2);
        window.wait_to_show(game.board());
    }
    for mut window in windows {
        window.signal("INT");
        assert!(wait_for("the close", || window.process.try_wait().unwrap()).success());
    }
    let mut lengths: Vec<usize> = library(data)
        .list()
        .iter()
        .map(|game| game.1.played)
        .collect();
    lengths.sort();
    assert_eq!(lengths, [21, 30]);
}
