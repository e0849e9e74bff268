//! `hint`, `selfplay` and `review`.

use twenty48::rules::Direction::Up;

use crate::support::*;

#[test]
fn the_hint_avoids_certain_loss_also_with_huge_tiles() {
    let huge = TRAP.replace("4096", "131072").replace("2048", "65536");
    let ran = run(
        &["hint"],
        format!("{TRAP}\n{huge}\n2 4 2/4 2 4/2 4 2").as_bytes(),
    );
    let hints: Vec<&str> = ran.out.lines().collect();
    assert!(
        matches!(hints[..], ["left" | "right", "left" | "right", "none"]),
        "{hints:?}"
    );
}

#[test]
fn selfplay_gives_the_same_games_on_any_number_of_threads() {
    let report = |threads| {
        run_json(&[
            "selfplay",
            "--size",
            "3",
            "--seed",
            "5",
            "--games",
            "4",
            "--level",
            "quick",
            "--threads",
            threads,
        ])
    };
    let (one, three) = (report("1"), report("3"));
    let games =
        (5..9).map(|seed| Coach::default().play_game(seeded(3, seed), Level::Quick, usize::MAX));
    let mean = games.map(|game| game.score() as f64).sum::<f64>() / 4.0;
    assert_eq!(
        (&one["mean_score"], &one["games"]),
        (&mean.into(), &4.into())
    );
    assert_eq!(
        (&one["mean_score"], &one["moves"]),
        (&three["mean_score"], &three["moves"])
    );
    assert!(one["cpu_seconds"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_review_names_the_board_and_the_exact_risk() {
    let mut game = Game::new(typed(TRAP));
    game.play(Up);
    let report = run(&["review", &code_of(&game)], b"").out;
    assert!(
        report.starts_with("One clear mistake\n")
            && report.contains(&format!("Move 1: {TRAP}\nYou slid up. Better was "))
    );
    assert!(
        report.contains("Chance of losing within 5 moves: 100%, against"),
        "{report}"
    );
    assert!(
        run(&["review", &code_of(&Game::new(seeded(4, 1)))], b"")
            .out
            .starts_with("No clear mistake")
    );
}

#[test]
fn a_review_is_the_same_on_all_cores_as_on_one() {
    let game = random_game(seeded(4, 2), usize::MAX);
    let printed = run_json(&["review", &code_of(&game)]);
    let numbers: Vec<_> = (printed["mistakes"].as_array().unwrap().iter())
        .map(|mistake| mistake["move"].clone())
        .collect();
    let review = Coach::default().review(&game, |_| true).unwrap();
    assert_eq!(
        numbers,
        Vec::from_iter(review.mistakes.iter().map(|mistake| mistake.index + 1))
    );
    assert!(!numbers.is_empty());
}
