//! A game counts once, and what was earned without help stays earned.

use chrono::TimeDelta;

use super::{history::in_play, prelude::*};
use crate::engine::{Engine, Level};

/// Won by the coach's moves, and then lost at random.
fn won_and_lost() -> Game {
    let (mut game, mut random) = (
        Engine::default().play_game(seeded(4, 1), Level::Quick, 1100),
        random(1),
    );
    while !game.board().is_over() {
        game.play(any_direction(&mut random));
    }
    assert!(game.board().highest() >= 11);
    game
}

fn assert_counts(rig: &mut Rig, unassisted: [u8; 2], assisted: [u8; 2]) {
    rig.visit(&["Menu", "Statistics"]);
    for [games, wins] in [unassisted, assisted] {
        rig.assert_says(&format!("Games: {games}\nWins: {wins}\n"));
        rig.tap("Assisted");
    }
    rig.visit(&["Back", "Back"]);
}

fn begin_daily(store: &TestStore) -> (Rig, Game) {
    let mut rig = Rig::on(store.clone(), None);
    rig.visit(&["Menu", "Daily game", "Play today"]);
    let whole = random_game(*rig.game().setup(), usize::MAX);
    rig.play_all(&whole.moves()[..20]);
    (rig, whole)
}

fn copied_result(rig: &mut Rig) -> String {
    rig.tap("Share result");
    match rig.get::<Transfers>().0.last() {
        Some(Transfer::Share(text)) => {
            let mut lines = text.lines();
            let result = lines.next().unwrap().to_owned();
            assert!(
                lines.all(|row| row.chars().count() == 4 && !row.is_ascii()),
                "{text}"
            );
            result
        }
        other => panic!("{other:?}"),
    }
}

fn watch_to_the_end_and_play_on(rig: &mut Rig) {
    rig.tap("Analyse");
    rig.wait_for_coach();
    rig.act(ReplayControl::Seek(usize::MAX));
    rig.tap("Play on");
}

#[test]
fn statistics_keep_assisted_games_apart() {
    let store = TestStore::default();
    let (mut rig, game) = in_play(&store, 60);
    rig.act(NewGame::With(seeded(4, 2)));
    rig.play_all(&[Left, Down, Right]);
    rig.letter("u");
    assert_counts(&mut rig, [1, 0], [1, 0]);
    rig.visit(&["Menu", "Statistics"]);
    rig.assert_says(&format!("Best score: {}\n", game.score()));
}

#[test]
fn statistics_name_the_board_and_know_the_tiles_of_a_game_with_no_score() {
    let mut rig = Rig::new(seeded(5, 3));
    rig.play(Right);
    rig.visit(&["Menu", "Statistics"]);
    rig.assert_says("Games on 5×5");
    rig.assert_says("Best score: 0\nHighest tile: 2\nGames: 1");
}

#[test]
fn a_win_counts_from_its_very_move_and_once_whatever_follows() {
    let (mut rig, game) = (Rig::new(seeded(4, 1)), won_and_lost());
    let win = (0..)
        .find(|&moves| game.position_after(moves).board.highest() == 11)
        .unwrap();
    rig.play_all(&game.moves()[..win]);
    assert_counts(&mut rig, [1, 1], [0, 0]);
    rig.tap("Menu");
    watch_to_the_end_and_play_on(&mut rig);
    rig.play_all(&game.moves()[win..]);
    rig.letter("u");
    assert_counts(&mut rig, [1, 1], [0, 0]);
}

#[test]
fn an_undo_after_a_loss_does_not_strike_it_from_the_record() {
    let (mut rig, _) = in_play(&TestStore::default(), usize::MAX);
    rig.letter("u");
    assert_counts(&mut rig, [1, 0], [0, 0]);
}

#[test]
fn a_saved_game_watched_to_its_end_is_resumed_and_not_copied() {
    let (mut rig, game) = in_play(&TestStore::default(), 30);
    rig.letter("n");
    rig.visit(&["Menu", "History", &super::history::points(&game)]);
    watch_to_the_end_and_play_on(&mut rig);
    assert_eq!(*rig.game(), game);
    rig.visit(&["Menu", "History"]);
    assert_eq!(rig.get::<GameList>().len(), 1);
}

#[test]
fn a_game_that_two_windows_played_on_counts_once() {
    let store = TestStore::default();
    let (mut first, _) = in_play(&store, 30);
    let mut second = Rig::on(store, None);
    first.play_all(&[Left, Up]);
    second.play_all(&[Right, Down]);
    assert_counts(&mut second, [1, 0], [0, 0]);
    assert_eq!(second.get::<GameList>().len(), 2);
}

#[test]
fn a_typed_board_sets_no_best_and_is_not_counted() {
    let mut rig = Rig::new(typed("1073741824 1073741824 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    rig.play(Left);
    rig.assert_says("sets no best score");
    assert_counts(&mut rig, [0, 0], [0, 0]);
    rig.act(NewGame::With(seeded(4, 1)));
    rig.play_all(&[Down, Up]);
    rig.letter("u");
    rig.assert_says("BEST*: 0\n");
}

#[test]
fn the_daily_game_is_resumed_and_gives_a_streak_and_a_result() {
    let (mut rig, whole) = begin_daily(&TestStore::default());
    rig.letter("n");
    rig.visit(&["Menu", "Daily game", "Back to the game", "Menu"]);
    watch_to_the_end_and_play_on(&mut rig);
    rig.play_all(&whole.moves()[20..]);
    rig.key(KeyCode::Enter);
    rig.assert_says("Streak: 1");
    assert!(copied_result(&mut rig).ends_with(&format!("{} moves, streak 1", whole.moves().len())));
    assert!(
        matches!(rig.get::<Transfers>().0.last(), Some(Transfer::Share(text)) if text.lines().count() == 5)
    );
}

#[test]
fn the_first_daily_result_stands_against_a_stale_window_an_undo_and_a_deletion() {
    let store = TestStore::default();
    let (mut rig, whole) = begin_daily(&store);
    let mut stale = Rig::on(store.clone(), None);
    rig.play_all(&whole.moves()[20..]);
    rig.key(KeyCode::Enter);
    let result = copied_result(&mut rig);

    stale.play_all(&[Up, Left, Down, Right].repeat(200));
    stale.letter("u");
    stale.visit(&["Menu", "Daily game"]);
    assert_eq!(copied_result(&mut stale), result);
    while let Some(game) = stale.get::<GameList>().first() {
        stale.act(DeleteGame(game.id));
    }
    stale.assert_says("Your result: ");
    assert_eq!(copied_result(&mut stale), result);
}

#[test]
fn a_daily_game_that_is_deleted_and_played_again_does_not_count() {
    let (mut rig, whole) = begin_daily(&TestStore::default());
    rig.visit(&["Menu", "Daily game"]);
    rig.act(DeleteGame(rig.get::<GameList>()[0].id));
    rig.tap("Play today");
    rig.assert_says("for practice");
    rig.play_all(whole.moves());
    rig.key(KeyCode::Enter);
    rig.assert_says("Streak: 0");
    assert!(copied_result(&mut rig).ends_with("streak 0 (repeat)"));
}

#[test]
fn a_daily_game_counts_just_after_midnight_but_not_days_late() {
    for (hours, days_finished, ending) in [(13, 1, "streak 1"), (72, 0, "streak 0 (late)")] {
        let store = TestStore::default();
        let (mut rig, whole) = begin_daily(&store);
        store.let_pass(TimeDelta::hours(hours));
        rig.play_all(&whole.moves()[20..]);
        rig.key(KeyCode::Enter);
        rig.assert_says(&format!("Days finished: {days_finished}"));
        assert!(copied_result(&mut rig).ends_with(ending));
    }
}

#[test]
fn going_on_from_the_middle_of_a_won_game_adds_no_win() {
    let (mut rig, game) = (Rig::new(seeded(4, 1)), won_and_lost());
    rig.play_all(game.moves());
    for moves in [1100, 1099] {
        rig.visit(&["Menu", "Analyse"]);
        rig.wait_for_coach();
        rig.act(ReplayControl::Seek(moves));
        rig.tap("Play on");
    }
    assert_counts(&mut rig, [1, 1], [0, 0]);
}

#[test]
fn an_old_version_from_a_backup_does_not_hide_what_the_game_became() {
    let (store, game) = (TestStore::default(), won_and_lost());
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    let opening = Game::new(seeded(4, 1)).board();
    let other = Direction::ALL
        .into_iter()
        .find(|&way| way != game.moves()[0] && opening.slide(way).is_some());
    rig.play(other.unwrap());
    let backup = Backup::of(&store).to_json().unwrap();
    rig.letter("u");
    rig.play_all(game.moves());
    rig.receive(backup);
    rig.settle();
    assert_counts(&mut rig, [0, 0], [1, 1]);
}

#[test]
fn the_first_help_in_a_game_well_under_way_takes_a_second_step() {
    let is_assisted = |rig: &Rig| rig.get::<CurrentGame>().record().is_assisted();
    let asks: [fn(&mut Rig); 4] = [
        |rig| rig.tap("Undo"),
        |rig| rig.letter("c"),
        |rig| rig.letter("p"),
        |rig| rig.visit(&["Menu", "Watch the coach"]),
    ];
    for ask in asks {
        let (mut rig, game) = in_play(&TestStore::default(), 60);
        let buttons = ["Undo", "Hint"].map(|label| rig.area_of(label).center());
        for stray in buttons {
            if rig.page().id.name == "Toolbar" {
                ask(&mut rig);
            }
            rig.assert_says("Makes this game assisted");
            rig.frame(600);
            rig.swipe(stray, stray);
        }
        ["u", "u", "c", "c"]
            .into_iter()
            .for_each(|key| rig.letter(key));
        rig.play(random_game(*game.setup(), 61).moves()[60]);
        rig.wait_for_coach();
        assert_eq!(
            (
                rig.page().id.name,
                rig.game().moves().len(),
                is_assisted(&rig)
            ),
            ("Toolbar", 61, false)
        );
        ask(&mut rig);
        rig.key(KeyCode::Enter);
        rig.wait_until(is_assisted);
        rig.letter("u");
        assert_eq!(rig.page().id.name, "Toolbar");
    }
}

#[test]
fn todays_tiles_have_one_first_attempt_whichever_way_it_began() {
    let whole = begin_daily(&TestStore::default()).1;
    let mut rig = Rig::new(seeded(4, 1));
    rig.receive(Record::from(whole.clone()).challenge().to_code());
    rig.tap("Accept");
    rig.play_all(&whole.moves()[..20]);
    rig.letter("n");
    rig.visit(&["Menu", "Daily game", "Back to the game"]);
    rig.play_all(&whole.moves()[20..]);
    rig.key(KeyCode::Enter);
    assert!(copied_result(&mut rig).ends_with("streak 1"));

    let mut watcher = Rig::new(seeded(4, 1));
    watcher.receive(Record::from(whole).to_code());
    watcher.visit(&["Watch", "Back", "Back", "Menu", "Daily game", "Play today"]);
    watcher.assert_says("for practice");
}

#[test]
fn the_daily_screen_wakes_at_midnight_and_a_result_keeps_the_streak_of_its_day() {
    let store = TestStore::default();
    let (mut rig, whole) = begin_daily(&store);
    rig.play_all(&whole.moves()[20..]);
    store.let_pass(TimeDelta::minutes(12 * 60 - 1));
    rig.key(KeyCode::Enter);
    rig.settle();
    let mode = rig.get::<bevy::winit::WinitSettings>().focused_mode;
    assert!(matches!(mode, bevy::winit::UpdateMode::Reactive { wait, .. } if wait.as_secs() <= 60));
    store.let_pass(TimeDelta::days(3));
    rig.frame(16);
    rig.assert_says("Streak: 0");
    assert!(copied_result(&mut rig).ends_with("streak 1"));
    rig.tap("Today's game");
    rig.assert_says("On 12 Mar 2027");
}

#[test]
fn a_past_day_is_played_from_the_calendar_as_late_and_gives_no_streak() {
    let mut rig = Rig::on(TestStore::default(), None);
    let today = rig.get::<crate::game::app::WallClock>().today();
    let day = chrono::Datelike::with_day(&(today - chrono::Months::new(1)), 9).unwrap();
    let label = crate::text::dates::date(day).to_string();
    rig.visit(&["Menu", "Daily game", "Past days", "Month before", &label]);
    assert_eq!(*rig.game().setup(), crate::record::daily::setup(day));
    rig.assert_says("no longer counts");
    let whole = random_game(*rig.game().setup(), usize::MAX);
    rig.play_all(whole.moves());
    rig.key(KeyCode::Enter);
    rig.assert_says("Streak: 0");
    assert!(copied_result(&mut rig).contains("late"));

    rig.visit(&["Past days", "Month before"]);
    rig.assert_says(&format!("{label} · late"));
    rig.tap(&label);
    assert_eq!(rig.game().moves(), whole.moves());
}
