use crate::game::{features::saving::CurrentSave, tests::prelude::*};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.rig
            .act(NewGame::With(typed("1024 1024 0/0 0 0/0 0 0")));
        tour.rig.play(Left);
        tour.rig.settle();
        tour.walk("Keep going");
        for last_pair in ["1024 1024", "2 2"] {
            tour.rig.act(NewGame::With(typed(&format!(
                "{last_pair} 8 16/8 16 32 64/16 32 64 128/32 64 128 256"
            ))));
            tour.rig.play(Left);
            tour.walk("");
        }
        tour.rig.act(NewGame::With(seeded(4, 2)));
        tour.rig.play_all(whole_game(seeded(4, 2)).moves());
        wait_for_result(&mut tour.rig);
        tour.walk("Show me");
    });
}

#[test]
fn a_win_waits_for_its_merge_and_each_larger_tile_is_celebrated_too() {
    for (start, title) in [
        ("128 128 256/0 0 0/0 0 0", "You made 512!"),
        ("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0", "You made 2048!"),
    ] {
        let mut rig = Rig::new(typed(start));
        while rig.get::<CurrentSave>().peak.tile == board(start).values().max().unwrap() {
            rig.play(Left);
        }
        assert_eq!(rig.page().id.name, "Toolbar");
        rig.settle();
        assert_eq!(rig.title(), title);
    }
    let mut rig = Rig::new(typed("128 128 0/0 0 0/0 0 0"));
    rig.assert_says("to make 256");
    rig.play(Left);
    rig.settle();
    assert_eq!(rig.title(), "You made 256!");
}

#[test]
fn the_result_has_the_rank_the_time_and_the_cause_and_shows_it_on_the_board() {
    let (store, mut games) = (
        TestStore::default(),
        [1, 2, 3].map(|seed| random_game(seeded(4, seed), usize::MAX)),
    );
    games.sort_by_key(Game::score);
    [0, 2]
        .into_iter()
        .for_each(|place| save(&mut store.library(), &games[place], None));
    let mut rig = Rig::on(store, Some(*games[1].setup()));
    rig.play_all(games[1].moves());
    assert!(!rig.words().contains("No. 2"));
    wait_for_result(&mut rig);
    rig.assert_says("4×4: No. 2 of your 3 games · Time 0:0");
    rig.assert_says("Lost at move ");
    let words = rig.words();
    let number = words
        .split("Lost at move ")
        .nth(1)
        .unwrap()
        .split(':')
        .next()
        .unwrap();
    rig.tap("Show me");
    rig.assert_says(&format!("Move {number} of "));
    rig.assert_says("Turning point");
    rig.tap("Back");
    rig.visit(&[
        "Menu",
        "History",
        &format!("{}", Phrase::from(games[0].score())),
    ]);
    assert!(!rig.words().contains("Resume"));
}

#[test]
fn a_win_on_the_last_move_is_shown_with_the_end() {
    let mut rig = Rig::new(typed(&LAST_MOVE.replace("2 2 8", "1024 1024 8")));
    rig.play(Left);
    assert_eq!(state(&rig), GameState::Over);
    assert_eq!(rig.title(), "You made 2048!");
}

#[test]
fn the_win_is_celebrated_once() {
    let mut rig = Rig::new(typed("1024 1024 0 0/0 0 0 0/1024 0 0 0/1024 0 0 0"));
    rig.play(Left);
    rig.settle();
    assert_eq!(rig.title(), "You made 2048!");
    rig.tap("Keep going");
    rig.play(Down);
    assert_eq!(
        rig.game().board().values().filter(|&v| v == 2048).count(),
        2
    );
    assert_ne!(rig.title(), "You made 2048!");
}

#[test]
fn the_win_holds_up_no_move_and_only_a_deliberate_one_dismisses_it() {
    let mut rig = Rig::new(typed("1024 1024 0/0 0 0/0 0 0"));
    rig.frame(5000);
    rig.play(Left);
    rig.play(Right);
    assert_eq!(rig.game().moves(), [Left, Right]);
    rig.settle();
    rig.frame(2000);
    assert_eq!(rig.title(), "You made 2048!");
    rig.play(Down);
    assert_ne!(rig.title(), "You made 2048!");
}
