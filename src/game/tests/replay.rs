use super::prelude::*;

fn watching() -> (Rig, Game) {
    let (mut rig, game) = (Rig::new(seeded(4, 1)), random_game(seeded(4, 1), 60));
    rig.play_all(game.moves());
    rig.visit(&["Menu", "Watch"]);
    (rig, game)
}

fn position(rig: &Rig) -> usize {
    rig.get::<Replay>().record.game.moves().len()
}

fn at(game: &Game, moves: usize) -> Game {
    random_game(*game.setup(), moves)
}

#[test]
fn it_plays_pauses_steps_and_leaves_the_game_in_play_alone() {
    let (mut rig, game) = watching();
    (0..11).for_each(|_| rig.frame(100));
    rig.tap("Pause");
    assert_eq!(position(&rig), 3);
    rig.play_all(&[Right, Right, Left]);
    rig.tap("Step forward");
    rig.assert_shows(at(&game, 5).board());
    rig.visit(&["1×", "2×", "5×", "Play"]);
    rig.assert_shows(game.board());
    rig.play(Left);
    rig.key(KeyCode::Escape);
    assert_eq!(*rig.game(), game);
    rig.assert_shows_game();
}

#[test]
fn the_bar_is_dragged_and_playing_on_makes_a_marked_game_of_its_own() {
    let (mut rig, game) = watching();
    let bar = rig.area_of("Move");
    rig.mouse_drag(bar.min + 10.0, bar.center());
    assert_eq!(position(&rig), 30);
    rig.assert_says("MOVE: 30");
    rig.tap("Play on");
    assert_eq!(*rig.game(), at(&game, 30));
    rig.assert_shows_game();
    assert!(rig.get::<CurrentGame>().record().marks.undo);
    rig.visit(&["Menu", "History"]);
    rig.assert_says("Moves: 60");
    rig.assert_says("Moves: 30");
}
