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
    let moment =
        format!("Move 1: {TRAP}\nTurning point\nUp risked losing within 5 moves (100%, against ");
    assert!(
        report.starts_with("Lost at move 1: you missed a safer move\n") && report.contains(&moment),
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
    let review = review(&mut Engine::default(), &game.clone().into(), |_| true).unwrap();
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
    let each = printed["each"].as_array().unwrap();
    let costly = each.iter().filter(|judged| {
        ["mistake", "blunder"]
            .iter()
            .any(|grade| judged["grade"] == *grade)
    });
    assert!(each.len() == review.moves && each.iter().all(|judged| judged["luck"].is_f64()));
    assert!(
        costly.clone().count() > 0
            && costly
                .clone()
                .all(|judged| judged["cost"].as_f64() >= Some(0.1))
    );
    assert!(
        printed["accuracy"]
            .as_f64()
            .is_some_and(|accuracy| accuracy < 0.9)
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
    let boards = (0..=game.moves().len())
        .rev()
        .step_by(10)
        .map(|moves| format!("{}\n", game.position_after(moves).board));
    let input: String = boards.collect();
    let (hints, rankings) = (
        run(&["hint"], input.as_bytes()),
        run(&["analyse", "--json"], input.as_bytes()),
    );
    assert_eq!(rankings.out.lines().count(), input.lines().count());
    for (hint, ranking) in hints.out.lines().zip(rankings.out.lines()) {
        let ranking: serde_json::Value = serde_json::from_str(ranking).unwrap();
        assert_eq!(ranking["moves"][0]["move"].as_str().unwrap_or("none"), hint);
        let count = |field: &str| ranking[field].as_array().unwrap().len();
        assert_eq!(count("moves") + count("blocked"), 4);
    }
    let table = run(&["analyse", TRAP], b"").out;
    assert!(
        table.ends_with("up     Blunder    <1%  Up risks losing within 5 moves (100%).\ndown   Blocked\nChance that a simulated expert makes 8192\n"),
        "{table}"
    );
}

#[test]
fn analyse_gives_each_move_a_chance_and_says_which_are_exact() {
    let small = run_json(&["analyse", "128 64 32 8/2 4 0 2"]);
    let (best, worst) = (
        &small["moves"][0],
        small["moves"].as_array().unwrap().last().unwrap(),
    );
    assert!(
        small["target"] == 256
            && small["player"] == "perfect"
            && best["exact"] == true
            && best["chance"].as_f64() > worst["chance"].as_f64()
    );
    assert_ne!(
        run_json(&["analyse", "128 64 32 8/2 4 0 2", "--fours", "20"])["moves"][0]["chance"],
        best["chance"]
    );
    let late = run_json(&[
        "analyse",
        "16384 8192 4096 2048/128 256 512 1024/64 32 16 0/2 4 8 8",
    ]);
    assert!(
        late["target"] == 32768
            && late["certain_in"] == 12
            && late["formation"] == "snake"
            && late["building"] == 512
    );
    assert!(
        late["moves"][0]["chance"] == 1.0
            && late["moves"][0]["exact"] == true
            && late["moves"][1]["exact"] == false
    );
}

#[test]
fn selfplay_checks_a_number_with_the_player_that_analyse_names() {
    for (board, player) in [
        ("1024 512 128 8/2 8 64 32/4 2 16 4/0 0 2 8", "club"),
        ("4096 2048 1024 8/2 512 256 32/4 2 16 4/0 0 2 8", "expert"),
        (
            "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2",
            "quick",
        ),
    ] {
        let analysis = run_json(&["analyse", board]);
        assert_eq!(analysis["player"], player);
        let arguments = [
            "selfplay", "--board", board, "--level", player, "--seed", "1",
        ];
        let report =
            run_json(&[&arguments[..], &["--games", "200", "--max-moves", "260"]].concat());
        let made = report["reached"][analysis["target"].to_string()]
            .as_f64()
            .unwrap();
        let shown = analysis["moves"][0]["chance"].as_f64().unwrap();
        assert!(
            (made - shown).abs() < 0.15,
            "{board}: {made} against {shown}"
        );
    }
    let large = run_json(&["analyse", "2 0 0 0 0/0 0 0 0 2"]);
    assert!(
        large["player"].is_null()
            && large["target"].is_null()
            && large["moves"][0]["chance"].is_null()
    );
}

#[test]
fn a_review_of_several_games_names_their_habit() {
    let codes = [1, 2, 3].map(|seed| code_of(&random_game(seeded(4, seed), usize::MAX)));
    let arguments = ["review", &codes[0], &codes[1], &codes[2]];
    let report = run(&arguments, b"").out;
    assert_eq!(report.matches("Lost at move").count(), 3);
    assert!(
        report.contains(
            "== Your habit\nYou did not keep your largest tile in a corner in 3 of these 3 games."
        ),
        "{report}"
    );
    let lines = run(&[&arguments[..], &["--json"]].concat(), b"").out;
    let lines = Vec::from_iter(
        lines
            .lines()
            .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()),
    );
    assert!(
        lines.len() == 4
            && lines[0]["habit"] == "corner-given-up"
            && lines[0]["level"] == "beginner"
    );
    assert_eq!(
        lines[3],
        serde_json::json!({ "games": 3, "habit": "corner-given-up", "games_with_habit": 3 })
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
