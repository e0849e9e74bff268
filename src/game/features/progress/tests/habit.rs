use chrono::TimeDelta;

use crate::{
    coach::Pattern,
    engine::Engine,
    game::{
        features::{puzzles::Practice, study::CoachLink},
        tests::prelude::*,
    },
    storage::Habits,
};

#[test]
fn the_habit_comes_from_the_latest_losses_whose_reviews_are_kept() {
    let store = TestStore::default();
    let games = Vec::from_iter((0..6).map(|seed| random_game(seeded(4, seed), usize::MAX)));
    for game in &games {
        store.let_pass(TimeDelta::minutes(1));
        save(&mut store.library(), game, None);
    }
    let cause = |game: &Game| {
        let review = crate::coach::review(&mut Engine::default(), &game.clone().into(), |_| true);
        review.unwrap().habit.unwrap()
    };
    let causes = Vec::from_iter(games.iter().map(cause));
    let count_of = |pattern| causes.iter().filter(|&&cause| cause == pattern).count();
    let count = Pattern::LESSONS.map(count_of).into_iter().max().unwrap();
    let habit = format!(" in {count} of your last 6 losses.");

    let mut rig = Rig::on(store.clone(), Some(seeded(4, 9)));
    rig.visit(&["Menu", "Progress"]);
    rig.assert_says("more games…");
    rig.wait_for_coach();
    rig.assert_says(&habit);
    let mean =
        |games: &[Game]| (games.iter().map(Game::score).sum::<u64>() as f64 / 3.0).round() as u64;
    rig.assert_says(&format!("Last 3: {}", Phrase::from(mean(&games[3..]))));
    rig.assert_says(&format!(
        "The 3 before: {}",
        Phrase::from(mean(&games[..3]))
    ));
    let made_128 = games
        .iter()
        .filter(|game| game.board().highest() >= 7)
        .count();
    rig.assert_says(&format!("128: {:.0}%", made_128 as f64 / 0.06));
    drop(rig);

    let mut rig = Rig::on(store, None);
    rig.app.insert_resource(CoachLink::new(Puppet::default()));
    rig.visit(&["Menu", "Progress"]);
    rig.assert_says(&habit);
    rig.tap("Practise it");
    assert_eq!(
        count_of(rig.screen::<Practice>().puzzle().unwrap().pattern),
        count
    );
}

#[test]
fn retries_from_the_analysis_are_one_loss() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    for _ in 0..3 {
        rig.play_all(&[Up, Left, Down, Right].repeat(300));
        wait_for_result(&mut rig);
        rig.visit(&["Show me", "Step back", "Play on"]);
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
