use twenty48::internals::*;

use super::rig::*;
use crate::support::*;

fn shared(way: usize) -> (Vec<u8>, Game) {
    let (mut rig, game) = (Rig::new(seeded(5, 9)), random_game(seeded(5, 9), 80));
    rig.play_all(game.moves());
    rig.visit(&["Menu", "Share"]);
    let button = rig.control_areas()[1 + way].center();
    rig.swipe(button, button);
    match &rig.get::<Errands>().0[..] {
        [Errand::Copy(text) | Errand::SaveFile { text, .. }] => (text.clone().into(), game),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_code_or_file_opens_beside_ones_own_game_and_is_marked_when_played() {
    for (bytes, theirs) in [0, 1].map(shared) {
        let (mut rig, own) = (Rig::new(seeded(4, 1)), random_game(seeded(4, 1), 30));
        rig.play_all(own.moves());
        rig.act(Action::Receive(bytes));
        assert_eq!(
            (rig.page().title.as_str(), rig.game()),
            ("Shared game", &own)
        );
        rig.tap("Keep it and play on");
        assert_eq!(*rig.game(), theirs);
        assert_eq!(rig.get::<Scoreboard>().0[1], ("BEST*", theirs.score()));
        rig.visit(&["Menu", "History"]);
        rig.assert_says("Assisted: import");
        rig.assert_says("Moves: 30");
    }
}

#[test]
fn a_challenge_gives_the_tiles_without_the_moves() {
    let ((bytes, theirs), mut rig) = (shared(2), Rig::new(seeded(4, 1)));
    rig.act(Action::Receive(bytes));
    assert_eq!(rig.page().title, "Challenge");
    rig.tap("Play the same tiles");
    assert_eq!(*rig.game(), Game::new(*theirs.setup()));
}

#[test]
fn a_bad_code_gets_its_cause_and_changes_nothing() {
    let ((bytes, _), mut rig) = (shared(0), Rig::new(seeded(4, 1)));
    rig.act(Action::Receive(bytes[..40].into()));
    rig.assert_says("The code is cut off");
    assert_eq!(
        (rig.page().kind, rig.game()),
        (PageKind::Toolbar, &Game::new(seeded(4, 1)))
    );
}
