use super::prelude::*;
use crate::game::features::accessibility::Narration;

#[test]
fn escape_dismisses_a_problem_and_does_nothing_else() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.receive("nonsense");
    rig.frame(16);
    rig.assert_says("This is not a twenty48 record, code or link.");
    rig.key(KeyCode::Escape);
    assert_eq!(
        (rig.get::<Narration>().notice.as_str(), rig.page().id.name),
        ("", "Toolbar")
    );
    rig.key(KeyCode::Escape);
    assert_eq!(rig.title(), "Menu");
}

#[test]
fn escape_dismisses_good_news_on_its_way() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.letter("m");
    rig.assert_says("Sound is off.");
    rig.key(KeyCode::Escape);
    assert_eq!(
        (rig.get::<Narration>().notice.as_str(), rig.page().id.name),
        ("", "MenuScreen")
    );
}

#[test]
fn news_goes_by_itself_and_a_problem_waits_until_it_has_been_read() {
    let mut rig = Rig::new(seeded(4, 1));
    let is_up = |rig: &Rig| !rig.get::<Narration>().notice.is_empty();
    rig.letter("m");
    [16, 3100].into_iter().for_each(|millis| rig.frame(millis));
    assert!(!is_up(&rig));
    rig.receive("nonsense");
    rig.play(Down);
    rig.frame(60_000);
    assert!(is_up(&rig));
    rig.play(Left);
    assert!(!is_up(&rig));
}

#[test]
fn a_notice_is_drawn_and_stays_behind_on_its_screen() {
    let (mut rig, _) = in_play(&TestStore::default(), 60);
    rig.tap("New game");
    rig.settle();
    let world = rig.app.world_mut();
    let mut texts = world.query::<(&Text, &ComputedNode)>();
    let (_, drawn) = texts
        .iter(world)
        .find(|(text, _)| text.contains("last game is kept"))
        .unwrap();
    assert!(
        drawn.size.x > 200.0 && drawn.size.y > 10.0,
        "{}",
        drawn.size
    );
    rig.tap("Menu");
    rig.tap("Back");
    assert_eq!(rig.get::<Narration>().notice, "");
}

#[test]
fn the_first_help_says_what_it_does_and_covers_nothing() {
    let (mut rig, _) = in_play(&TestStore::default(), 5);
    rig.letter("u");
    rig.assert_says("have their own best score");
    let narration = rig.get::<Narration>();
    assert!(narration.announcement.contains("separate best score"));
    assert_eq!(narration.notice, "");
}
