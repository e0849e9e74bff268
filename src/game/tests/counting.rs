//! Whose a game is, and what it counts for.

use chrono::TimeDelta;

use super::{
    prelude::*,
    races::{last_sent, wait_for_result},
};
use crate::{
    game::app::WallClock,
    record::{Target, daily},
    storage::{Habits, Statistics, listing::Row},
};

fn points(game: &Game) -> String {
    crate::text::words::points(game.score()).to_string()
}

fn whole_game(setup: Setup) -> Game {
    random_game(setup, usize::MAX)
}

fn challenge(setup: Setup, score: u64, against: Option<u64>) -> String {
    let target = Some(Target {
        score,
        assisted: false,
        against,
    });
    Record {
        target,
        ..Record::new(setup)
    }
    .to_code()
}

fn todays(rig: &Rig) -> Setup {
    daily::setup(rig.get::<WallClock>().today())
}

fn statistics(store: &TestStore, assisted: bool) -> Statistics {
    let mut library = store.library();
    Statistics::of(
        &library.list(),
        &library.profile.bests,
        Rules::default(),
        assisted,
    )
}

#[test]
fn a_challenge_has_one_result_everywhere_and_its_link_shows_it_again() {
    let game = whole_game(seeded(4, 1));
    for (lead, sentence, badge) in [
        (4, "You won, ", "Won"),
        (0, "A draw", "Draw"),
        (-4, "They won, ", "Lost"),
    ] {
        let store = TestStore::default();
        let mut rig = Rig::on(store.clone(), None);
        let link = challenge(*game.setup(), game.score().strict_sub_signed(lead), None);
        rig.receive(&link);
        rig.tap("Accept");
        rig.play_all(game.moves());
        rig.receive(&link);
        rig.assert_says(sentence);
        rig.tap("Send it back");

        // One's own answer has not come back.
        rig.receive(last_sent(&rig));
        assert!(!rig.words().contains("came back"));
        rig.visit(&["Back", "Menu", "History"]);
        rig.assert_says(&format!("{}. {badge}.", points(&game)));
        rig.tap(&points(&game));
        assert!(!rig.words().contains("came back"));

        let listed = store.library().list()[0];
        let row = Row::new(listed.id, &listed.summary, &*store.library().clock());
        assert_eq!(
            (statistics(&store, false).wins() == 1, &row.0[7]),
            (lead > 0, &(lead > 0).into())
        );
    }
}

#[test]
fn a_strangers_answer_on_the_daily_tiles_is_only_a_challenge() {
    let mut rig = Rig::new(seeded(4, 1));
    let game = whole_game(todays(&rig));
    rig.act(PlayDaily::Today);
    rig.play_all(game.moves());
    rig.visit(&["Menu", "Share", "Save file"]);
    rig.receive(challenge(*game.setup(), 1500, Some(game.score() - 4)));
    assert!(!rig.words().contains("came back"));
    rig.receive(challenge(*game.setup(), 1500, Some(game.score())));
    rig.assert_says("Your challenge came back");
}

#[test]
fn a_friends_game_is_filed_or_played_on_and_counts_for_nothing() {
    let (store, finished) = (TestStore::default(), whole_game(seeded(4, 2)));
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    let own = random_game(seeded(4, 1), 1);
    rig.play_all(own.moves());
    for _ in 0..2 {
        rig.receive(Record::from(finished.clone()).to_code());
        rig.tap("Keep it in History");
        rig.assert_says("The game is kept in History.");
    }
    assert_eq!((rig.game(), &resumed(&mut store.library())), (&own, &own));
    rig.receive(Record::from(random_game(seeded(4, 3), 60)).to_code());
    rig.tap("Keep it and play on");
    rig.play_all(&[Down, Left]);
    rig.assert_says("An imported game sets no best score");
    assert_eq!(store.library().list().len(), 3);
    let counted = [false, true].map(|assisted| statistics(&store, assisted));
    assert_eq!(
        counted.map(|counted| (counted.games.len(), counted.best.score)),
        [(1, 0), (0, 0)]
    );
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

#[test]
fn a_restore_takes_the_place_of_a_finished_game_and_a_rank_follows_the_list() {
    let (elsewhere, theirs) = (TestStore::default(), random_game(seeded(4, 2), 40));
    save(&mut elsewhere.library(), &theirs, None);
    let mut rig = Rig::new(seeded(4, 1));
    let own = whole_game(seeded(4, 1));
    rig.play_all(own.moves());
    wait_for_result(&mut rig);
    rig.assert_says("Your first game");
    rig.receive(Backup::of(&elsewhere).to_json().unwrap());
    rig.settle();
    assert_eq!(*rig.game(), theirs);

    rig.play_all(&[Up, Left, Down, Right].repeat(300));
    wait_for_result(&mut rig);
    rig.assert_says(" 2 games");
    rig.visit(&[
        "Menu",
        "History",
        &points(&own),
        "Delete",
        "Delete for good",
        "Back",
        "Back",
    ]);
    rig.assert_says("Your first game");
}

#[test]
fn retries_from_the_analysis_are_one_loss() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    for _ in 0..3 {
        rig.play_all(&[Up, Left, Down, Right].repeat(300));
        wait_for_result(&mut rig);
        rig.visit(&["Analyse", "Step back", "Play on"]);
    }
    let mut library = store.library();
    let habits = Habits::of(&library.list(), &library.notebook());
    assert_eq!(
        (
            library.list().len(),
            habits.losses(),
            habits.unreviewed.len()
        ),
        (4, 1, 0)
    );
}

#[test]
fn the_largest_tile_of_a_board_is_no_loss() {
    let mut rig = Rig::new(typed("256 256 8 4/2 4 16 2"));
    rig.play_all(&[Left, Up, Right, Down].repeat(100));
    rig.settle();
    wait_for_result(&mut rig);
    rig.assert_says("You have made the largest tile");
}

#[test]
fn a_second_press_of_delete_never_deletes() {
    let (store, game) = (TestStore::default(), random_game(seeded(4, 1), 30));
    save(&mut store.library(), &game, None);
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "History", &points(&game)]);
    for (width, height) in [
        (320.0, 568.0),
        (390.0, 700.0),
        (480.0, 720.0),
        (844.0, 390.0),
        (1280.0, 720.0),
    ] {
        rig.resize(width, height);
        rig.settle();
        let first = rig.area_of("Delete");
        rig.tap("Delete");
        assert!(
            first.intersect(rig.area_of("Delete for good")).is_empty(),
            "{width}"
        );
        rig.tap("Keep it");
    }
}
