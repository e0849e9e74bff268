//! A game that is left alone draws nothing.

use bevy::winit::WinitSettings;
use chrono::TimeDelta;

use super::prelude::*;
use crate::game::features::settings::ChangeSetting;

/// Bevy draws a frame for each change of its update mode, so one that changed at every frame would never rest.
fn changes_of_sleep(rig: &mut Rig, mut pass: impl FnMut()) -> usize {
    let mut modes = Vec::from_iter((0..20).map(|_| {
        pass();
        rig.frame(10);
        rig.get::<WinitSettings>().focused_mode
    }));
    modes.dedup();
    modes.len() - 1
}

#[test]
fn no_page_keeps_changing_how_long_it_sleeps() {
    tour(Language::english, |rig| {
        // An alarm that falls due meanwhile is set again at each frame of its last 50 ms.
        assert!(changes_of_sleep(rig, || {}) <= 7, "{}", rig.title());
    });
}

#[test]
fn nor_does_a_running_clock() {
    let store = TestStore::default();
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 1)));
    rig.act(ChangeSetting::Clock(true));
    rig.play_all(&[Down, Left]);
    rig.settle();
    assert!(changes_of_sleep(&mut rig, || store.let_pass(TimeDelta::milliseconds(7))) <= 1);
}
