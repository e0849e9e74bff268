use chrono::TimeDelta;

use super::playing::PlayDaily;
use crate::game::{
    features::{history::DeleteGame, saved_games::GameList},
    tests::prelude::*,
};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.walk_from_menu("Daily game, Past days, Month before");
    });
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

#[test]
fn the_daily_game_is_resumed_and_gives_a_streak_and_a_result() {
    let (mut rig, whole) = begin_daily(&TestStore::default());
    rig.letter("n");
    rig.visit(&[
        "Menu",
        "Daily game",
        "Back to the game",
        "Menu",
        "This game",
    ]);
    watch_to_the_end_and_play_on(&mut rig);
    rig.play_all(&whole.moves()[20..]);
    rig.key(KeyCode::Enter);
    rig.assert_says("Days in a row: 1");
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
    rig.assert_says("Days in a row: 0");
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
    rig.assert_says("Days in a row: 0");
    assert!(copied_result(&mut rig).ends_with("streak 1"));
    rig.tap("Today's game");
    rig.assert_says("On 12 Mar 2027");
}

#[test]
fn a_past_day_is_played_from_the_calendar_as_late_and_gives_no_streak() {
    let mut rig = Rig::on(TestStore::default(), None);
    let today = rig.get::<WallClock>().today();
    let day = chrono::Datelike::with_day(&(today - chrono::Months::new(1)), 9).unwrap();
    let label = crate::text::dates::date(day).to_string();
    rig.visit(&["Menu", "Daily game", "Past days", "Month before", &label]);
    assert_eq!(*rig.game().setup(), crate::record::daily::setup(day));
    rig.assert_says("no longer counts");
    let whole = random_game(*rig.game().setup(), usize::MAX);
    rig.play_all(whole.moves());
    rig.key(KeyCode::Enter);
    rig.assert_says("Days in a row: 0");
    assert!(copied_result(&mut rig).contains("late"));

    rig.visit(&["Past days", "Month before"]);
    let tile = tile_value(whole.board().highest());
    rig.assert_says(&format!("{label} · {tile} · late"));
    rig.tap(&label);
    assert_eq!(rig.game().moves(), whole.moves());
}

#[test]
fn whatever_would_forfeit_the_daily_game_warns_first() {
    let mut rig = Rig::new(seeded(4, 1));
    let theirs = whole_game(todays(&rig));
    rig.receive(Record::from(theirs.clone()).to_code());
    rig.assert_says("Daily game of 9 Mar 2027");
    rig.assert_says("cannot count for your streak");
    rig.tap("Play the same tiles");
    rig.play(theirs.moves()[0]);
    rig.assert_says("TO BEAT");
    rig.visit(&["Menu", "History", "0 points", "Delete"]);
    rig.assert_says("This is your daily game.");
}

#[test]
fn the_result_of_a_past_day_is_that_days() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), None);
    let yesterday = rig.get::<WallClock>().today();
    store.let_pass(TimeDelta::days(1));
    for day in [PlayDaily::Today, PlayDaily::On(yesterday)] {
        rig.act(day);
        rig.play_all(whole_game(*rig.game().setup()).moves());
    }
    rig.visit(&["Result", "Share result"]);
    rig.assert_says(&points(rig.game()));
    let sent = rig.get::<Transfers>().0.last();
    assert!(
        matches!(sent, Some(Transfer::Share(text)) if text.contains("2027-03-09")),
        "{sent:?}"
    );
}
