use crate::game::tests::prelude::*;

#[test]
fn the_menu_has_at_most_eight_entries_and_a_click_beside_its_dialog_closes_it() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.resize(1280.0, 720.0);
    rig.tap("Menu");
    rig.frame(1000);
    let [_back, entries @ ..] = &rig.control_areas()[..] else {
        panic!("no controls")
    };
    assert!((1..=8).contains(&entries.len()));

    let between_entries = entries[0].max + Vec2::splat(4.0);
    rig.swipe(between_entries, between_entries);
    assert_eq!(rig.title(), "Menu");
    rig.swipe(Vec2::splat(5.0), Vec2::splat(5.0));
    assert_eq!(rig.page().id.name, "Toolbar");
}
