use super::{
    replay::{Replay, ReplayControl},
    review::Reviewing,
};
use crate::{
    engine::{Engine, Level},
    game::{
        features::{
            hints::Hint,
            saved_games::{GameList, Resume, Source},
            saving::MarkCoached,
            study::{BoardMarks, CoachLink, Sandbox},
        },
        tests::prelude::*,
    },
    record::MoveTimes,
};

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| {
        tour.rig
            .receive(Record::from(tour.finished.clone()).to_code());
        tour.rig.visit(&["Watch", "Pause"]);
        tour.rig.wait_for_coach();
        tour.rig.key(KeyCode::End);
        tour.walk("Previous moment, Step forward");
    });
}

/// Of the game in play, with its review done.
fn analysing(game: &Game) -> Rig {
    let mut rig = Rig::new(*game.setup());
    rig.play_all(game.moves());
    rig.visit(&["Menu", "This game", "Analyse"]);
    rig.wait_for_coach();
    rig
}

fn watching() -> (Rig, Game) {
    let game = random_game(seeded(4, 1), 60);
    let mut rig = analysing(&game);
    rig.key(KeyCode::Home);
    (rig, game)
}

fn position(rig: &Rig) -> usize {
    rig.screen::<Replay>().position()
}

fn at(game: &Game, moves: usize) -> Game {
    random_game(*game.setup(), moves)
}

#[test]
fn it_plays_pauses_steps_and_leaves_the_game_in_play_alone() {
    let (mut rig, game) = watching();
    rig.key(KeyCode::Enter);
    (0..11).for_each(|_| rig.frame(100));
    rig.tap("Pause");
    assert_eq!(position(&rig), 3);
    rig.play_all(&[Right, Right, Left]);
    rig.tap("Step forward");
    rig.assert_shows(at(&game, 5).board());
    rig.visit(&["Play", "20×"]);
    rig.assert_shows(game.board());
    rig.play(Left);
    rig.key(KeyCode::Escape);
    assert_eq!(*rig.game(), game);
    rig.assert_shows_game();
}

#[test]
fn the_plot_is_dragged_and_playing_on_makes_a_marked_game_of_its_own() {
    let (mut rig, game) = watching();
    let plot = rig.area_of("Move");
    rig.mouse_drag(plot.min + 10.0, plot.center());
    rig.assert_says("Move 31 of 60");
    rig.tap("Play on");
    assert_eq!(*rig.game(), at(&game, 30));
    rig.assert_shows_game();
    let marks = rig.record().marks;
    assert!(marks.undo && marks.coach);
    rig.visit(&["Menu", "History"]);
    rig.assert_says("Moves: 60");
    rig.assert_says("Moves: 30");
}

#[test]
fn a_lost_game_opens_at_its_turning_point_with_both_arrows_and_the_chances_beside_the_moves() {
    let mut rig = Rig::new(typed(TRAP));
    rig.play(Up);
    wait_for_result(&mut rig);
    rig.tap("Show me");
    rig.wait_for_coach();
    rig.assert_shows(board(TRAP));
    rig.assert_says("Turning point\nUp risked losing within 5 moves (100%");
    rig.assert_says("Up (played): Blunder");
    rig.assert_says("Down: Nothing moves");
    let marks = *rig.get::<BoardMarks>();
    assert!(marks.played == Some((Up, false)) && matches!(marks.advised, Some(Left | Right)));

    rig.assert_says("Chance that a simulated expert makes 8192");
    rig.assert_says("Up (played): Blunder · <1%");
    rig.tap("Play on");
    assert_eq!(rig.game().board(), board(TRAP));
}

#[test]
fn a_move_that_autoplay_made_keeps_its_number_and_gets_no_grade() {
    let mut engine = Engine::default();
    let mut record =
        Record::from(engine.play_game(seeded(size("2x4"), 1), Level::Standard, usize::MAX));
    record.marks.coach = true;
    let index = crate::coach::review(&mut engine, &record, |_| true)
        .unwrap()
        .autoplayed[0];
    let mut rig = Rig::new(*record.game.setup());
    rig.act(MarkCoached);
    rig.play_all(&record.game.moves()[..=index]);
    rig.visit(&["Menu", "This game", "Analyse"]);
    rig.wait_for_coach();
    rig.act(ReplayControl::Seek(index));
    rig.wait_for_coach();
    rig.assert_says("(played): Autoplay · ");
    rig.assert_says("Autoplay makes this move.");
    assert_eq!(
        rig.get::<BoardMarks>().played,
        Some((record.game.moves()[index], true))
    );
}

#[test]
fn the_moments_are_visited_in_the_order_of_play() {
    let game = random_game(seeded(4, 2), usize::MAX);
    let review =
        crate::coach::review(&mut Engine::default(), &game.clone().into(), |_| true).unwrap();
    let mut rig = analysing(&game);
    assert_eq!(position(&rig), review.turning_point().unwrap().index);
    let mut moments = Vec::from_iter(review.moments.iter().map(|moment| moment.index));
    moments.sort();
    assert!(moments.len() > 1);
    rig.key(KeyCode::Home);
    for &index in &moments {
        rig.tap("Next moment");
        assert_eq!(position(&rig), index);
    }
    rig.play_all(&[Down, Up]);
    assert_eq!(position(&rig), moments[moments.len() - 2]);
}

#[test]
fn moves_are_tried_from_any_point_and_back_returns_there_with_nothing_changed() {
    let (mut rig, game) = watching();
    rig.act(ReplayControl::Seek(30));
    let start = at(&game, 30).board();
    let middle = rig.get::<Layout>().board.center();
    assert!(start.slide(Left).is_some());
    rig.swipe(middle, middle - Vec2::X * 80.0);
    rig.play_all(&[Up, Right, Down]);
    rig.wait_for_coach();
    let tried = rig.screen::<Sandbox>().game.clone();
    assert_eq!((tried.setup().board, tried.moves()[0]), (Some(start), Left));
    assert_ne!(tried.setup().seed, game.setup().seed);
    rig.assert_shows(tried.board());
    rig.assert_says(": Best");
    rig.letter("u");
    rig.assert_shows(tried.position_after(tried.moves().len() - 1).board);

    rig.tap("Back to the game");
    rig.assert_shows(start);
    rig.wait_for_coach();
    rig.letter("c");
    assert_eq!(rig.title(), "Trying moves");
    rig.visit(&["Back", "Back"]);
    assert_eq!(rig.record(), game.into());
    rig.assert_shows_game();
}

#[test]
fn the_last_board_of_a_game_that_can_go_on_gets_no_advice() {
    let (mut rig, game) = watching();
    rig.key(KeyCode::End);
    rig.letter("c");
    let middle = rig.get::<Layout>().board.center();
    rig.swipe(middle, middle - Vec2::X * 80.0);
    rig.wait_for_coach();
    rig.assert_says("play on and ask for a hint");
    assert_eq!(
        (rig.title().as_str(), *rig.get::<BoardMarks>()),
        ("Analysis", default())
    );
    assert!(!rig.words().contains("Best"));
    rig.tap("Play on");
    assert_eq!(rig.record(), game.into());
}

#[test]
fn a_review_shows_progress_and_can_be_stopped_or_left() {
    let store = TestStore::default();
    save(&mut store.library(), &long_game(300_000), None);
    let mut rig = Rig::on(store, None);
    rig.visit(&["Menu", "This game", "Analyse"]);
    rig.wait_until(|rig| rig.screen::<Reviewing>().progress > Some(0.0));
    rig.assert_says("Reviewing the game");
    rig.tap("Stop the review");
    rig.play(Left);
    rig.wait_for_coach();
    rig.assert_says(": Best");
    rig.visit(&["Review the game", "Back", "Hint", "Use it"]);
    rig.wait_until(|rig| matches!(rig.get::<Hint>(), Hint::Shown(_)));
    assert!(rig.get::<Screens>().is_empty());
    assert_eq!(rig.get::<CoachLink>().serving(), None);
}

#[test]
fn a_drag_under_the_board_scrolls_and_tries_no_move() {
    let (mut rig, _) = watching();
    rig.resize(320.0, 480.0);
    rig.wait_for_coach();
    let (before, from) = (rig.area_of("Play on"), vec2(160.0, 450.0));
    rig.swipe(from, from - Vec2::Y * 100.0);
    assert!(rig.area_of("Play on").min.y < before.min.y - 50.0);
    assert_eq!(rig.title(), "Analysis");
}

#[test]
fn a_saved_game_watched_to_its_end_is_resumed_and_not_copied() {
    let (mut rig, game) = in_play(&TestStore::default(), 30);
    rig.letter("n");
    rig.visit(&["Menu", "History", &points(&game)]);
    watch_to_the_end_and_play_on(&mut rig);
    assert_eq!(*rig.game(), game);
    rig.visit(&["Menu", "History"]);
    assert_eq!(rig.get::<GameList>().len(), 1);
}

#[test]
fn a_replays_times_show_in_its_splits_and_its_analysis_and_are_kept_with_it() {
    let game = crate::engine::Engine::default().play_game(
        seeded(size("3x4"), 1),
        crate::engine::Level::Quick,
        80,
    );
    let mut millis = [1000; 80];
    millis[70] = 21_000;
    let times = MoveTimes::new(game.moves(), &millis);
    let is_before_64 = |&moves: &usize| game.position_after(moves).board.highest() < 6;
    let seconds = (0..).take_while(is_before_64).count();
    let split = format!("64: {}:{:02}", seconds / 60, seconds % 60);

    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), None);
    rig.receive(
        Record {
            times: times.clone(),
            ..game.into()
        }
        .to_code_with_times(),
    );
    rig.assert_says("1:40");
    rig.assert_says(&split);
    rig.tap("Watch");
    rig.act(ReplayControl::Seek(0));
    rig.wait_for_coach();
    rig.press("Slowest move: 21.0 s");
    rig.assert_says("Move 71 of 80");

    rig.act(Resume(Source::Received));
    let saved = store.library().resume_last().unwrap();
    assert_eq!(
        (saved.record.times, saved.timing.unwrap().played),
        (times, 100_000)
    );
}
