//! Games and steps that the tests of several features use.

use super::rig::{Rig, Transfers};
use crate::{
    game::{features::analysis::ReplayControl, prelude::*},
    record::daily,
    rules::{Setup, samples::*},
    storage::tests::support::TestStore,
};

pub fn in_play(store: &TestStore, moves: usize) -> (Rig, Game) {
    let (mut rig, game) = (
        Rig::on(store.clone(), Some(seeded(4, 1))),
        random_game(seeded(4, 1), moves),
    );
    rig.play_all(game.moves());
    (rig, game)
}

pub fn shared(way: usize) -> (Vec<u8>, Game) {
    let (mut rig, game) = (Rig::new(seeded(5, 9)), random_game(seeded(5, 9), 80));
    rig.play_all(game.moves());
    rig.visit(&["Menu", "This game", "Share"]);
    // The whole game as a code and as a file, and then a challenge.
    let button = rig.control_areas()[[3, 4, 1][way]].center();
    rig.frame(500);
    rig.swipe(button, button);
    match &rig.get::<Transfers>().0[..] {
        [Transfer::Copy(text) | Transfer::SaveFile { text, .. }] => (text.clone().into(), game),
        other => panic!("{other:?}"),
    }
}

pub fn wait_for_result(rig: &mut Rig) {
    [16, 1000].into_iter().for_each(|millis| rig.frame(millis));
    rig.wait_for_coach();
}

pub fn last_sent(rig: &Rig) -> String {
    match rig.get::<Transfers>().0.last() {
        Some(Transfer::Copy(text) | Transfer::SaveFile { text, .. }) => text.clone(),
        other => panic!("{other:?}"),
    }
}

pub const LAST_MOVE: &str = "2 2 8 16/8 16 32 64/16 32 64 128/32 64 128 256";

pub fn state(rig: &Rig) -> GameState {
    *rig.get::<State<GameState>>().get()
}

pub fn watch_to_the_end_and_play_on(rig: &mut Rig) {
    rig.tap("Analyse");
    rig.wait_for_coach();
    rig.act(ReplayControl::Seek(usize::MAX));
    rig.tap("Play on");
}

pub fn points(game: &Game) -> String {
    crate::text::words::points(game.score()).to_string()
}

pub fn whole_game(setup: Setup) -> Game {
    random_game(setup, usize::MAX)
}

pub fn todays(rig: &Rig) -> Setup {
    daily::setup(rig.get::<WallClock>().today())
}
