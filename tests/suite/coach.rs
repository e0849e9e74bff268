//! `hint`, `analyse`, `selfplay` and `review`.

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
        (5..9).map(|seed| Engine::default().play_game(seeded(3, seed), Level::Quick, usize::MAX));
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
    let moment = format!(
        "Move 1: {TRAP}\nTurning point · Rescue missed\nUp risked losing within 5 moves (100%, against "
    );
    assert!(
        report.starts_with("Lost at move 1: Rescue missed\n") && report.contains(&moment),
        "{report}"
    );
    assert!(
        run(&["review", &code_of(&Game::new(seeded(4, 1)))], b"")
            .out
            .starts_with("No move was made")
    );
}

#[test]
fn a_review_as_json_has_its_fields_and_leads_with_the_turning_point() {
    let game = random_game(seeded(4, 2), usize::MAX);
    let printed = run_json(&["review", &code_of(&game)]);
    let review = review(&mut Engine::default(), &game, |_| true).unwrap();
    let mistakes = printed["mistakes"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(mistakes.iter().map(|mistake| mistake["move"].clone())),
        Vec::from_iter(review.mistakes.iter().map(|mistake| mistake.index + 1))
    );
    assert_eq!(
        (
            &printed["moves"],
            printed["danger"].as_array().unwrap().len()
        ),
        (&review.moves.into(), 60)
    );
    assert!(printed.get("bad_luck").is_some());
    assert_eq!(printed["turning_point"], review.moments[0].index + 1);
    assert_eq!(printed["turning_point"], printed["moments"][0]["move"]);
    for found in [&mistakes[0], &printed["moments"][0]] {
        let index = found["move"].as_u64().unwrap() as usize - 1;
        assert_eq!(found["board"], game.position_after(index).board.to_string());
        assert!(
            ["pattern", "played", "better", "reason"]
                .iter()
                .all(|field| found[field].is_string())
        );
    }
    let unfinished = code_of(&random_game(seeded(4, 2), 20));
    assert!(run_json(&["review", &unfinished])["turning_point"].is_null());
}

#[test]
fn analyse_ranks_all_four_moves_and_its_first_is_the_hint() {
    let game = random_game(seeded(4, 3), usize::MAX);
    let boards =
        (0..=game.moves().len()).map(|moves| format!("{}\n", game.position_after(moves).board));
    let input: String = boards.collect();
    let (hints, rankings) = (
        run(&["hint"], input.as_bytes()),
        run(&["analyse", "--json"], input.as_bytes()),
    );
    assert_eq!(rankings.out.lines().count(), game.moves().len() + 1);
    for (hint, ranking) in hints.out.lines().zip(rankings.out.lines()) {
        let ranking: serde_json::Value = serde_json::from_str(ranking).unwrap();
        assert_eq!(ranking["moves"][0]["move"].as_str().unwrap_or("none"), hint);
        let count = |field: &str| ranking[field].as_array().unwrap().len();
        assert_eq!(count("moves") + count("blocked"), 4);
    }
    let table = run(&["analyse", TRAP], b"").out;
    assert!(
        table.ends_with("up     Blunder  Up risks losing within 5 moves (100%).\ndown   Blocked\n"),
        "{table}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_thousand_threads_are_not_started_under_a_cap_on_memory() {
    let script = "ulimit -v 2000000 && exec taskset -c 0,1 \"$0\" selfplay --size 3 --games 1000 --threads 1000 --max-moves 5";
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", script])
        .arg(program().get_program())
        .output()
        .unwrap();
    assert!(
        output.status.success() && output.stdout.starts_with(b"games       1000"),
        "{output:?}"
    );
}
