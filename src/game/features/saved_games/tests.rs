use super::GameList;
use crate::game::tests::prelude::*;

#[test]
fn a_game_left_by_accident_can_be_had_back_with_the_moves_of_that_very_frame() {
    let (store, game) = (TestStore::default(), random_game(seeded(4, 1), 40));
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    game.moves()
        .iter()
        .for_each(|&way| rig.queue_key(arrow(way), ""));
    rig.letter("n");
    rig.assert_says("Your last game is kept");
    rig.visit(&["Menu", "History", &points(&game), "Resume"]);
    assert_eq!(*rig.game(), game);
    rig.assert_shows_game();
    drop(rig);
    assert_eq!(*Rig::on(store.clone(), None).game(), game);
    assert_eq!(store.names("games").unwrap().len(), 1);
}

#[test]
fn a_blocked_move_makes_no_history_entry() {
    let mut rig = Rig::new(typed("2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    rig.play(Left);
    rig.visit(&["Menu", "History"]);
    assert!(rig.get::<GameList>().is_empty());
}

#[test]
fn the_player_is_told_of_a_damaged_save() {
    let store = TestStore::default();
    drop(in_play(&store, 20));
    store
        .set(
            &format!("games/{}", store.names("games").unwrap()[0]),
            "{\"vers",
        )
        .unwrap();
    let rig = Rig::on(store, None);
    rig.assert_says("A damaged save was set aside");
}

#[test]
fn options_that_replace_the_game_in_play_say_where_it_went() {
    let store = TestStore::default();
    let (_, game) = in_play(&store, 30);
    let mut rig = Rig::on(store, Some(seeded(4, 2)));
    rig.assert_says("Your last game is kept");
    rig.visit(&["Menu", "History"]);
    rig.assert_says(&points(&game));
}
