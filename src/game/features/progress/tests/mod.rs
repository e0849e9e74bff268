mod habit;
mod records;

use crate::game::tests::prelude::*;

pub fn join_tour(app: &mut App) {
    add_leg(app, |tour| tour.walk_from_menu("Progress"));
}
