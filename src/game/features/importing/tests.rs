use super::receiving::{Opening, OpeningScreen};
use crate::game::{features::saved_games::GameList, tests::prelude::*};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.walk_from_menu("History, Import and backup");
        tour.rig
            .receive(Record::from(tour.finished.clone()).challenge().to_code());
        tour.walk("Play them again");
        tour.rig.play_all(tour.finished.moves());
        [16, 1000]
            .into_iter()
            .for_each(|millis| tour.rig.frame(millis));
        tour.rig.wait_for_coach();
        tour.walk("");
        tour.rig.receive(Record::from(long_game(50)).to_code());
        tour.walk("Back, Menu");
        let unplayed = Unplayed::new(Record::new(seeded(4, 1)), vec![Down]);
        tour.look_at_passing_screen(OpeningScreen, Opening(unplayed));
    });
}

#[test]
fn a_code_or_file_opens_beside_ones_own_game_and_is_marked_when_played() {
    for (bytes, theirs) in [0, 1].map(shared) {
        let (mut rig, own) = (Rig::new(seeded(4, 1)), random_game(seeded(4, 1), 30));
        rig.play_all(own.moves());
        rig.receive(bytes);
        assert_eq!((rig.title().as_str(), rig.game()), ("Shared game", &own));
        rig.tap("Keep it and play on");
        assert_eq!(*rig.game(), theirs);
        rig.assert_says(&format!("BEST*: {}\n", theirs.score()));
        rig.visit(&["Menu", "History"]);
        rig.assert_says("Played elsewhere\n");
        rig.assert_says("Moves: 30");
    }
}

#[test]
fn a_bad_code_gets_its_cause_and_changes_nothing() {
    let ((bytes, _), mut rig) = (shared(0), Rig::new(seeded(4, 1)));
    rig.receive(&bytes[..40]);
    rig.assert_says("The code is cut off");
    assert_eq!(
        (rig.page().kind, rig.game()),
        (PageKind::Toolbar, &Game::new(seeded(4, 1)))
    );
}

#[test]
fn importing_a_game_twice_makes_one_game_even_after_playing_on() {
    let ((bytes, theirs), mut rig) = (shared(0), Rig::new(seeded(4, 1)));
    for moves in [&[][..], &[Left, Down], &[]] {
        rig.receive(&bytes);
        rig.tap("Keep it and play on");
        assert!(rig.game().moves().starts_with(theirs.moves()));
        rig.play_all(moves);
        rig.letter("n");
    }
    rig.visit(&["Menu", "History"]);
    assert_eq!(rig.get::<GameList>().len(), 1);
}

#[test]
fn a_long_game_opens_over_many_frames_with_progress_and_can_be_cancelled() {
    let (mut rig, game) = (Rig::new(seeded(4, 1)), long_game(400_000));
    let code = Record::from(game.clone()).to_code();
    rig.receive(&code);
    rig.assert_says("Opening the game: 20%");
    rig.tap("Cancel");
    rig.settle();
    assert_eq!(rig.page().id.name, "Toolbar");
    rig.receive(&code);
    rig.settle();
    rig.tap("Keep it and play on");
    assert!(*rig.game() == game);
}

#[test]
fn a_pasted_board_says_how_it_was_read_or_what_is_wrong_with_it() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.receive("2 0 0/0 3 0/0 0 0");
    rig.assert_says("“3” is not a tile");
    rig.receive("array([[1, 0, 0], [0, 3, 0], [0, 0, 0]])");
    rig.assert_says("read as exponents");
    rig.assert_shows(board("2 0 0/0 8 0/0 0 0"));
}
