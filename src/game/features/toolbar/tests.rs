use crate::game::{features::settings::SystemPreferences, tests::prelude::*};

#[test]
fn the_first_line_suits_the_device_and_states_the_goal() {
    let mut rig = Rig::new(seeded(4, 1));
    rig.assert_says("Slide with the arrow keys or WASD. Merge equal tiles to make 2048.");
    rig.app.insert_resource(SystemPreferences {
        is_touch_screen: true,
        ..default()
    });
    rig.act(NewGame::With(seeded(3, 1)));
    rig.assert_says("Swipe to slide the tiles. Merge equal tiles to make 256.");
}
