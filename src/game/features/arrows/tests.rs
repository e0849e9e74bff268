use crate::game::tests::{
    layout::{SMALLEST_WINDOWS, assert_screen_fits},
    prelude::*,
};

fn show_arrows(rig: &mut Rig) {
    rig.visit(&["Menu", "How to play", "Show", "Back", "Back"]);
}

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.rig.act(NewGame::With(seeded(4, 1)));
        show_arrows(&mut tour.rig);
        tour.walk("Slide down");
        tour.rig.visit(&["Menu", "How to play", "Hide"]);
    });
}

#[test]
fn a_whole_game_is_played_by_taps_and_the_setting_is_kept() {
    let (store, game) = (TestStore::default(), random_game(seeded(3, 2), usize::MAX));
    show_arrows(&mut Rig::on(store.clone(), None));
    let mut rig = Rig::on(store, Some(*game.setup()));
    for way in game.moves() {
        rig.tap(&format!("Slide {}", advice::way(*way)));
    }
    assert_eq!((rig.game(), rig.title().as_str()), (&game, "Game over"));
    for window in SMALLEST_WINDOWS {
        assert_screen_fits(&mut rig, window, 1.0);
    }
}

#[test]
fn the_arrows_rest_while_the_coach_plays_and_answer_a_puzzle() {
    let mut rig = Rig::new(seeded(4, 1));
    show_arrows(&mut rig);
    rig.letter("p");
    let is_arrow = |control: &&Control| matches!(control.icon, Some(Icon::Arrow(_)));
    let arrows = rig.page().controls().filter(is_arrow);
    assert_eq!(
        Vec::from_iter(arrows.map(|arrow| arrow.is_enabled)),
        [false; 4]
    );
    rig.visit(&["Stop", "Menu", "Practice", "Keep the corner"]);
    for label in ["Slide left", "Slide down"] {
        if rig.words().contains(label) {
            rig.tap(label);
            rig.wait_for_coach();
        }
    }
    assert!(rig.words().contains("Next"), "{}", rig.words());
}

#[test]
fn a_long_page_then_scrolls_by_taps() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.visit(&["Menu", "How to play", "Show"]);
    rig.frame(1000);
    rig.settle();
    let offsets = [vec2(280.0, 695.0), vec2(200.0, 695.0)].map(|button| {
        rig.swipe(button, button);
        rig.frame(1000);
        rig.get::<ScrollState>().offset
    });
    assert!(offsets[0] > 400.0 && offsets[1] == 0.0, "{offsets:?}");
}
