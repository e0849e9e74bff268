//! Whose a game is, and what it counts for.

use super::prelude::*;
use crate::{
    game::features::daily::PlayDaily,
    record::Target,
    storage::{Statistics, listing::Row},
};

fn challenge(setup: Setup, score: u64, against: Option<u64>) -> String {
    let target = Some(Target {
        score,
        assisted: false,
        against,
    });
    Record {
        target,
        ..Record::new(setup)
    }
    .to_code()
}

fn statistics(store: &TestStore, assisted: bool) -> Statistics {
    let mut library = store.library();
    Statistics::of(
        &library.list(),
        &library.profile.bests,
        Rules::default(),
        assisted,
    )
}

#[test]
fn a_challenge_has_one_result_everywhere_and_its_link_shows_it_again() {
    let game = whole_game(seeded(4, 1));
    for (lead, sentence, badge) in [
        (4, "You won, ", "Won"),
        (0, "A draw", "Draw"),
        (-4, "They won, ", "Lost"),
    ] {
        let store = TestStore::default();
        let mut rig = Rig::on(store.clone(), None);
        let link = challenge(*game.setup(), game.score().strict_sub_signed(lead), None);
        rig.receive(&link);
        rig.tap("Accept");
        rig.play_all(game.moves());
        rig.receive(&link);
        rig.assert_says(sentence);
        rig.tap("Send it back");

        // One's own answer has not come back.
        rig.receive(last_sent(&rig));
        assert!(!rig.words().contains("came back"));
        rig.visit(&["Back", "Menu", "History"]);
        rig.assert_says(&format!("{}. {badge}.", points(&game)));
        rig.tap(&points(&game));
        assert!(!rig.words().contains("came back"));

        let listed = store.library().list()[0];
        let row = Row::new(listed.id, &listed.summary, &*store.library().clock());
        assert_eq!(
            (statistics(&store, false).wins() == 1, &row.0[7]),
            (lead > 0, &(lead > 0).into())
        );
    }
}

#[test]
fn a_strangers_answer_on_the_daily_tiles_is_only_a_challenge() {
    let mut rig = Rig::new(seeded(4, 1));
    let game = whole_game(todays(&rig));
    rig.act(PlayDaily::Today);
    rig.play_all(game.moves());
    rig.visit(&["Menu", "This game", "Share", "Save file"]);
    rig.receive(challenge(*game.setup(), 1500, Some(game.score() - 4)));
    assert!(!rig.words().contains("came back"));
    rig.receive(challenge(*game.setup(), 1500, Some(game.score())));
    rig.assert_says("Your challenge came back");
}

#[test]
fn a_friends_game_is_filed_or_played_on_and_counts_for_nothing() {
    let (store, finished) = (TestStore::default(), whole_game(seeded(4, 2)));
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    let own = random_game(seeded(4, 1), 1);
    rig.play_all(own.moves());
    for _ in 0..2 {
        rig.receive(Record::from(finished.clone()).to_code());
        rig.tap("Keep it in History");
        rig.assert_says("The game is kept in History.");
    }
    assert_eq!((rig.game(), &resumed(&mut store.library())), (&own, &own));
    rig.receive(Record::from(random_game(seeded(4, 3), 60)).to_code());
    rig.tap("Keep it and play on");
    rig.play_all(&[Down, Left]);
    rig.assert_says("An imported game sets no best score");
    assert_eq!(store.library().list().len(), 3);
    let counted = [false, true].map(|assisted| statistics(&store, assisted));
    assert_eq!(
        counted.map(|counted| (counted.games.len(), counted.best.score)),
        [(1, 0), (0, 0)]
    );
}
