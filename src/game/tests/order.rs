//! Two systems that touch the same data must have an order.

use super::rig::unfinished_app;
use crate::game::prelude::*;

/// Each pair of systems, in any schedule, whose order matters and is left to chance, if one is ours.
pub fn ambiguities(app: &mut App) -> Vec<String> {
    let world = app.world_mut();
    let mut schedules = world.remove_resource::<Schedules>().unwrap();
    // Building a schedule reads the allowed ambiguities from here.
    world.init_resource::<Schedules>();
    world
        .resource_mut::<Schedules>()
        .ignored_scheduling_ambiguities = schedules.ignored_scheduling_ambiguities.clone();
    let mut found = Vec::new();
    for (label, schedule) in schedules.iter_mut() {
        schedule.initialize(world).unwrap();
        let name = |key| {
            let mut systems = schedule.systems().unwrap();
            systems
                .find(|&(other, _)| other == key)
                .unwrap()
                .1
                .name()
                .to_string()
        };
        for (first, second, data) in schedule.graph().conflicting_systems().iter() {
            let names = [name(*first), name(*second)];
            let data: Vec<_> = data
                .iter()
                .filter_map(|&id| world.components().get_name(id))
                .map(|name| name.shortname().to_string())
                .collect();
            let ours = names
                .iter()
                .filter(|name| name.starts_with(env!("CARGO_CRATE_NAME")));
            // A system that takes the whole world conflicts with all of Bevy's, on no data in particular.
            if ours.count() > usize::from(data.is_empty()) {
                found.push(format!("{label:?}: {} on {data:?}", names.join(" and ")));
            }
        }
    }
    found
}

#[test]
fn no_order_of_our_systems_is_left_to_chance() {
    let found = ambiguities(&mut unfinished_app(default(), None));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_system_with_no_place_in_the_frame_is_found() {
    let mut app = unfinished_app(default(), None);
    app.add_systems(Update, |_: ResMut<Notice>| {});
    assert!(!ambiguities(&mut app).is_empty());
}
