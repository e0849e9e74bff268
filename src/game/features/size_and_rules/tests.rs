use crate::game::tests::prelude::*;

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.walk_from_menu("Size and rules, Other, Advanced rules");
    });
}

#[test]
fn the_rules_are_chosen_in_the_game_and_sheets_move_no_tile() {
    let (mut rig, game) = in_play(&TestStore::default(), 5);
    rig.visit(&[
        "Menu",
        "Size and rules",
        "5×5",
        "Advanced rules",
        "2",
        "1 in 5",
    ]);
    rig.play_all(&[Left, Up, Right, Down]);
    rig.letter("u");
    assert_eq!(*rig.game(), game);
    rig.tap("Start");
    rig.letter("n");
    assert_eq!(
        rig.game().setup().rules,
        Rules {
            size: size("5"),
            opening_tiles: 2,
            fours: 20
        }
    );
    rig.assert_shows_game();
}

#[test]
fn a_pictured_size_is_one_tap_and_any_other_is_one_step_further() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), None);
    rig.visit(&["Menu", "Size and rules", "3×4"]);
    rig.assert_says("Make 1024 to win");
    assert!(!rig.words().contains("Columns"));
    rig.tap("Start");
    rig.play_all(&[Left, Down, Right, Down]);
    rig.assert_shows_game();
    assert_eq!(rig.game().setup().rules.size, size("3x4"));
    assert_eq!(Rig::on(store, None).game(), rig.game());

    rig.visit(&["Menu", "Size and rules", "Other", "7", "Start"]);
    rig.assert_shows_game();
    assert_eq!(rig.game().setup().rules.size, size("7x3"));
}
