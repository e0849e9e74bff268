use super::Narration;
use crate::game::tests::prelude::*;

fn heard(rig: &Rig) -> &str {
    &rig.get::<Narration>().announcement
}

#[test]
fn a_change_of_month_is_heard_with_the_months_whole_name() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.visit(&["Menu", "Daily game", "Past days", "Month before"]);
    let month = rig.get::<WallClock>().today() - chrono::Months::new(1);
    assert_eq!(heard(&rig), month.format("%B %Y").to_string());
}

#[test]
fn the_coachs_move_and_the_grade_of_a_tried_one_are_heard() {
    for screen in ["Analyse", "Follow a game"] {
        let mut rig = Rig::new(seeded(4, 1));
        rig.receive(TRAP);
        rig.tap(screen);
        rig.wait_for_coach();
        assert!(heard(&rig).contains(": Best · "), "{}", heard(&rig));
        rig.play(Up);
        assert!(heard(&rig).starts_with("Up: Blunder · "), "{}", heard(&rig));
    }
}
