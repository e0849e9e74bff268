use super::support::*;
use crate::{
    coach::{LESSONS, Pattern, Puzzle},
    rules::{Game, samples::*},
    storage::{Backup, Library, Millis, Notebook, Restore, Standing, Store, Summary, Topic},
};

const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;

fn standing(notebook: &Notebook, puzzle: &Puzzle, now: Millis) -> Standing {
    let listed = notebook.puzzles(Topic::Pattern(puzzle.pattern), now);
    listed
        .into_iter()
        .find(|(other, _)| other == puzzle)
        .unwrap()
        .1
}

fn answer(library: &mut Library, lesson: usize, is_right: bool, now: Millis) {
    let change = library
        .notebook()
        .answer(&LESSONS[lesson].puzzle, is_right, now);
    library.profile.unsaved_notes.merge(&change);
    library.save();
}

fn standings(library: &mut Library) -> [Standing; 3] {
    [0, 1, 2].map(|lesson| standing(&library.notebook(), &LESSONS[lesson].puzzle, 0))
}

#[test]
fn a_missed_puzzle_comes_back_at_growing_intervals_and_a_solved_one_does_not() {
    let (puzzle, mut notebook, mut now) = (&LESSONS[0].puzzle, Notebook::default(), DAY);
    let solved = notebook.answer(puzzle, true, now);
    assert_eq!(standing(&solved, puzzle, 1000 * DAY), Standing::Solved);
    for (is_right, too_soon, in_time) in [
        (false, MINUTE, 10 * MINUTE),
        (true, 60 * MINUTE, DAY),
        (true, DAY, 4 * DAY),
    ] {
        notebook.merge(&notebook.answer(puzzle, is_right, now));
        assert_ne!(standing(&notebook, puzzle, now + too_soon), Standing::Due);
        now += in_time;
        assert_eq!(
            notebook.puzzles(Topic::Mistakes, now),
            [(*puzzle, Standing::Due)]
        );
    }
    notebook.merge(&notebook.answer(puzzle, true, now));
    assert_eq!(standing(&notebook, puzzle, 1000 * DAY), Standing::Solved);
}

#[test]
fn two_windows_answers_merge_and_the_later_stands_even_if_the_clock_went_back() {
    let store = TestStore::default();
    let (mut one, mut other) = (store.library(), store.library());
    answer(&mut one, 0, true, DAY);
    answer(&mut other, 1, true, DAY);
    answer(&mut other, 0, false, MINUTE);
    assert_eq!(
        standings(&mut one),
        [Standing::Missed, Standing::Solved, Standing::New]
    );
}

#[test]
fn a_backup_has_what_could_not_be_saved_and_restoring_loses_nothing_on_either_side() {
    let (store, elsewhere) = (TestStore::default(), TestStore::default());
    let mut library = store.library();
    answer(&mut library, 0, true, DAY);
    store.fill();
    answer(&mut library, 1, false, DAY);
    assert!(library.save_error.is_some());
    let file = library.backup().to_json().unwrap();

    let mut other = elsewhere.library();
    answer(&mut other, 2, true, DAY);
    Restore::begin(Backup::read(file.as_bytes()).unwrap(), &mut other).finish(&mut other);
    assert_eq!(
        standings(&mut elsewhere.library()),
        [Standing::Solved, Standing::Missed, Standing::Solved]
    );

    store.free();
    library.save();
    assert_eq!(
        standings(&mut store.library()),
        [Standing::Solved, Standing::Missed, Standing::New]
    );
}

#[test]
fn a_notebook_of_version_1_opens_whole() {
    let store = TestStore::default();
    let text = include_str!("../../../tests/fixtures/notebook-v1/notebook.json");
    store.set("notebook.json", text).unwrap();
    let notebook = store.library().notebook();
    let game = Summary {
        started: 1_798_219_600_000,
        played: 966,
        ..Summary::of(&Game::new(seeded(4, 7)).into())
    };
    assert_eq!(notebook.loss(&game).unwrap().cause, Pattern::ReturnMissed);
    let [(puzzle, Standing::Due)] = notebook.puzzles(Topic::Mistakes, Millis::MAX)[..] else {
        panic!("{notebook:?}");
    };
    assert_eq!(
        puzzle.board,
        board("0 0 0 4/1024 512 128 32/2 0 64 16/0 2 8 4")
    );

    // Tiles that no game makes would overflow a score.
    store
        .set(
            "notebook.json",
            &text.replace("1024", &(1u64 << 62).to_string()),
        )
        .unwrap();
    assert_eq!(store.library().notebook().puzzles(Topic::Mistakes, 0), []);
}

#[test]
fn one_entry_that_cannot_be_read_costs_only_itself() {
    let store = TestStore::default();
    let notebook = include_str!("../../../tests/fixtures/notebook-v1/notebook.json");
    let broken = notebook.replace("\"board\":\"0 0 0 4", "\"board\":\"0 0 0 3");
    store.set("notebook.json", &broken).unwrap();
    store
        .set(
            "settings.json",
            r#"{"version":1,"data":{"theme":"sepia","volume":75}}"#,
        )
        .unwrap();
    let mut library = store.library();
    assert_eq!(library.notebook().puzzles(Topic::Mistakes, Millis::MAX), []);
    assert_eq!(
        (
            library.take_problems().len(),
            library.profile.settings.volume
        ),
        (2, 75)
    );
    let files = store.files();
    assert!(
        files["notebook.json"].contains("return-missed")
            && files.values().any(|text| *text == broken)
    );
}

#[test]
fn a_notebook_of_version_2_opens_whole() {
    use crate::storage::games::Peak;
    let store = TestStore::default();
    let text = include_str!("../../../tests/fixtures/notebook-v2/notebook.json");
    store.set("notebook.json", text).unwrap();
    let (notebook, game) = (
        store.library().notebook(),
        Summary::of(&Game::new(seeded(4, 7)).into()),
    );
    let sender = Summary {
        peak: Peak {
            score: 1200,
            tile: 128,
        },
        ..game
    };
    let replies = Vec::from_iter(
        notebook
            .replies(&sender)
            .iter()
            .map(|reply| (reply.against, reply.score)),
    );
    assert_eq!(notebook.replies(&game), []);
    assert_eq!(replies, [(Some(1200), 3400)]);
    assert!(notebook.has_seen(7) && notebook.deletion(&Summary { started: 5, ..game }).is_some());
    assert_eq!(notebook.puzzles(Topic::Mistakes, 0).len(), 1);
}

#[test]
fn a_notebook_of_version_3_opens_whole() {
    use crate::{
        record::Target,
        storage::{Work, WorkKind, store::document},
    };
    let text = include_str!("../../../tests/fixtures/notebook-v3/notebook.json");
    let notebook: crate::storage::Notebook = document::decode(text.as_bytes()).unwrap();
    let reply = Target {
        score: 900,
        assisted: false,
        against: Some(1200),
    };
    assert!(notebook.is_reply(7, reply) && !notebook.is_reply(8, reply));
    assert_eq!(
        notebook.work(WorkKind::Board),
        Some(&Work::Board(board("4 0 0/0 0 0/0 0 2")))
    );
    assert!(
        matches!(notebook.work(WorkKind::Followed), Some(Work::Followed { earlier_moves: 3, turns, .. }) if turns.len() == 1)
    );
    let drill = WorkKind::Drill(crate::coach::Drill::ladder().next().unwrap());
    assert!(
        matches!(notebook.work(drill), Some(Work::Drill { accuracy, .. }) if accuracy.so_far() == Some(0.5))
    );
}
