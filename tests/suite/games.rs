//! Games and moves as data: `games`, `export` by id, and each way that `replay` and `selfplay` print.

use serde_json::Value;
use twenty48::rules::{Board, Direction};

use crate::support::*;

#[test]
fn each_listed_game_can_be_exported_by_its_id() {
    let folder = tempfile::tempdir().unwrap();
    let games = [
        random_game(seeded(4, u64::MAX), usize::MAX),
        random_game(seeded(size("3x4"), 2), 9),
    ];
    games.iter().for_each(|game| save(folder.path(), game));
    save(folder.path(), &Game::new(seeded(4, 3)));
    let within = |arguments: &[&str]| {
        run(
            &[arguments, &["--data-dir", folder.path().to_str().unwrap()]].concat(),
            b"",
        )
    };
    let (table, csv) = (within(&["games"]).out, within(&["games", "--csv"]).out);
    let listed = json_lines(&within(&["games", "--json"]).out);
    assert_eq!(
        (table.lines().count(), csv.lines().count(), listed.len()),
        (3, 3, 2)
    );
    for (game, size, status) in [(&games[0], "4x4", "over"), (&games[1], "3x4", "playing")] {
        let seed = game.setup().seed.to_string();
        let row = listed.iter().find(|row| row["seed"] == *seed).unwrap();
        let id = row["id"].as_str().unwrap();
        assert_eq!(within(&["export", id, "--code"]).out.trim(), code_of(game));
        let line = csv.lines().find(|line| line.starts_with(id)).unwrap();
        let cells = Vec::from_iter(csv.lines().next().unwrap().split(',').zip(line.split(',')));
        let (score, board) = (game.score().to_string(), game.board().to_string());
        for cell in [
            ("size", size),
            ("status", status),
            ("score", &score),
            ("board", &board),
            ("seed", &seed),
        ] {
            assert!(cells.contains(&cell), "{cell:?} in {cells:?}");
        }
        assert!(
            table
                .lines()
                .any(|line| line.starts_with(id) && line.contains(&score))
        );
    }
    let unknown = within(&["export", "12ab"]);
    assert!(!unknown.succeeded && unknown.errors.contains("12ab.json: no saved game"));

    let damaged = folder.path().join("games/00000000000000aa.json");
    std::fs::write(&damaged, "{").unwrap();
    let partly = within(&["games"]);
    assert!(!partly.succeeded && partly.errors.contains("aa: the saved game is damaged"));
    assert!(partly.out == table && damaged.exists());
}

#[test]
fn listing_a_folder_with_no_games_says_so_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let ran = run(
        &[
            "games",
            "--json",
            "--data-dir",
            folder.path().to_str().unwrap(),
        ],
        b"",
    );
    assert!(ran.succeeded && ran.out.is_empty() && ran.errors.contains("no saved game"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn each_line_of_a_replay_leads_to_the_next() {
    let game = random_game(seeded(size("3x4"), 5), usize::MAX);
    let code = code_of(&game);
    let (text, json) = (
        run(&["replay", &code, "--each"], b"").out,
        run(&["replay", &code, "--each", "--json"], b"").out,
    );
    let (mut tiles, mut score) = (Vec::from_iter(game.position_after(0).board.values()), 0);
    for (line, fields) in text.lines().zip(json_lines(&json)) {
        let plain = |name: &str| fields[name].to_string().replace('"', "");
        assert_eq!(
            line,
            ["board", "played", "tile", "row", "column", "score"]
                .map(plain)
                .join("\t")
        );
        let board: Board = plain("board").parse().unwrap();
        assert_eq!(Vec::from_iter(board.values()), tiles);
        let played: Direction = serde_json::from_value(fields["played"].clone()).unwrap();
        let (slide, number) = (board.slide(played).unwrap(), |name: &str| {
            fields[name].as_u64().unwrap()
        });
        (tiles, score) = (slide.board().values().collect(), score + slide.points());
        tiles[(number("row") * 4 + number("column") - 5) as usize] += number("tile");
        assert_eq!(number("score"), score);
    }
    assert_eq!(
        (tiles, score),
        (game.board().values().collect(), game.score())
    );
}

#[test]
fn a_replay_prints_as_a_record_and_as_a_code() {
    let typed = ["replay", "--seed", "7", "--moves", "LLURD"];
    let (end, record) = (
        run(&typed, b"").out,
        run(&[&typed[..], &["--record"]].concat(), b"").out,
    );
    let code = run(&["replay", "-", "--code"], record.as_bytes()).out;
    assert!(record.starts_with('{') && end.contains("seed    7"));
    assert_eq!(run(&["replay", code.trim()], b"").out, end);
}

#[test]
fn selfplay_keeps_each_game_and_replaces_no_earlier_record() {
    let folder = tempfile::tempdir().unwrap();
    let records = folder.path().join("new");
    let play = |more: &[&str]| {
        let usual = [
            "selfplay",
            "--size",
            "3",
            "--seed",
            "8",
            "--games",
            "2",
            "--each",
            "--records",
        ];
        run(
            &[&usual[..], &[records.to_str().unwrap()], more].concat(),
            b"",
        )
        .out
    };
    let (text, json) = (
        play(&["--max-moves", "30"]),
        json_lines(&play(&["--max-moves", "40", "--json"])),
    );
    let end = |name: &str| run_json(&["replay", records.join(name).to_str().unwrap()]);
    let first = end("9.json");
    let line = text.lines().find(|line| line.starts_with("9\t")).unwrap();
    assert!(
        line.starts_with(&format!("9\t{}\t", first["score"]))
            && line.ends_with(first["board"].as_str().unwrap())
    );
    let second: &Value = json.iter().find(|line| line["seed"] == "9").unwrap();
    assert_eq!(
        (&first["moves"], &end("9-2.json")["board"]),
        (&30.into(), &second["board"])
    );
    assert_eq!(json[2]["games"], 2);
}

#[test]
fn a_game_whose_moves_are_lost_or_altered_is_named_as_damaged() {
    let damages: [fn(&std::path::Path); 2] = [
        |folder| std::fs::remove_dir_all(folder.join("moves")).unwrap(),
        |folder| {
            let head = folder.join(library(folder).list()[0].id.key());
            let text = std::fs::read_to_string(&head).unwrap();
            std::fs::write(head, text.replace(r#""tail":""#, r#""tail":"A"#)).unwrap();
        },
    ];
    for damage in damages {
        let folder = tempfile::tempdir().unwrap();
        save(folder.path(), &long_game(9000));
        damage(folder.path());
        let ran = run(
            &[
                "games",
                "--json",
                "--data-dir",
                folder.path().to_str().unwrap(),
            ],
            b"",
        );
        assert!(
            !ran.succeeded && ran.out.is_empty() && ran.errors.contains("is damaged"),
            "{}",
            ran.errors
        );
    }
}
