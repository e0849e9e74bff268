use crate::game::tests::prelude::*;

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.walk_from_menu("This game, Share");
    });
}

#[test]
fn a_challenge_gives_the_tiles_without_the_moves() {
    let ((bytes, theirs), mut rig) = (shared(2), Rig::new(seeded(4, 1)));
    rig.receive(bytes);
    assert_eq!(rig.title(), "Challenge");
    rig.tap("Accept");
    assert_eq!(*rig.game(), Game::new(*theirs.setup()));
}

#[test]
fn a_challenge_goes_to_another_player_and_back() {
    let first = random_game(seeded(4, 1), usize::MAX);
    let second = diverged(&first, 0, 20, 7);
    let (mut sender, device) = (Rig::new(*first.setup()), TestStore::default());
    sender.play_all(first.moves());
    sender.visit(&["Menu", "This game", "Share", "Save file"]);

    let mut rival = Rig::on(device.clone(), None);
    rival.receive(last_sent(&sender));
    let to_beat = Phrase::from(first.score());
    rival.assert_says(&format!("Score to beat: {to_beat}"));
    rival.tap("Accept");
    rival.play_all(second.moves());
    drop(rival);
    let mut rival = Rig::on(device.clone(), None);
    rival.assert_says(&format!("TO BEAT: {to_beat}"));
    rival.play_all(&[Up, Left, Down, Right].repeat(300));
    wait_for_result(&mut rival);
    let score = rival.game().score();
    let (high, low) = (
        Phrase::from(score.max(first.score())),
        Phrase::from(score.min(first.score())),
    );
    let verdict = |has_won| {
        format!(
            "{} won, {high} to {low}.",
            if has_won { "You" } else { "They" }
        )
    };
    rival.assert_says(&verdict(score > first.score()));
    assert_eq!(
        device
            .library()
            .profile
            .bests
            .peak(Rules::default(), false)
            .score,
        score
    );
    rival.tap("Send it back");

    sender.receive(last_sent(&rival));
    sender.assert_says(&verdict(score < first.score()));
    sender.tap("Play them again");
    assert!(sender.record().marks.seen);
    sender.receive(Record::new(seeded(5, 5)).to_code());
    sender.visit(&[
        "Back",
        "Menu",
        "History",
        &Phrase::from(first.score()).to_string(),
    ]);
    sender.assert_says(&verdict(score < first.score()));
}

#[test]
fn tiles_that_were_watched_or_played_and_deleted_set_no_best() {
    let game = random_game(seeded(4, 3), 40);
    let routes: [fn(&mut Rig, &Game); 2] = [
        |rig, game| {
            rig.receive(Record::from(game.clone()).to_code());
            rig.visit(&["Watch", "Back"]);
        },
        |rig, game| {
            rig.act(NewGame::With(*game.setup()));
            rig.play(game.moves()[0]);
            rig.visit(&["Menu", "History", "0 points", "Delete", "Delete for good"]);
        },
    ];
    for see_tiles in routes {
        let store = TestStore::default();
        let mut rig = Rig::on(store.clone(), None);
        see_tiles(&mut rig, &game);
        rig.receive(Record::from(game.clone()).challenge().to_code());
        rig.tap("Play them again");
        rig.play_all(game.moves());
        let bests = store.library().profile.bests;
        assert_eq!(
            [false, true].map(|assisted| bests.peak(Rules::default(), assisted).score),
            [0, 0]
        );
    }
}

#[test]
fn a_shared_game_is_in_the_menu_after_a_reload_and_keeps_its_given_tiles_when_saved() {
    let (store, mut game) = (
        TestStore::default(),
        Game::with_tiles(seeded(4, 1), [7, 0, 3, 12].into()),
    );
    [Down, Left, Up]
        .into_iter()
        .for_each(|way| _ = game.play(way));
    Rig::on(store.clone(), None).receive(Record::from(game.clone()).to_code());
    Rig::on(store.clone(), None).visit(&[
        "Menu",
        "History",
        "Import and backup",
        "Shared game",
        "Keep it and play on",
    ]);
    let mut rig = Rig::on(store.clone(), None);
    assert_eq!(*rig.game(), game);
    rig.tap("Menu");
    assert!(!rig.words().contains("Shared game"));

    let mut elsewhere = Rig::new(seeded(4, 2));
    elsewhere.receive(Backup::of(&store).to_json().unwrap());
    elsewhere.settle();
    elsewhere.visit(&["Menu", "History", &points(&game), "Resume"]);
    assert_eq!(*elsewhere.game(), game);
}
