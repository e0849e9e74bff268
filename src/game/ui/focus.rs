//! Which control the keys or a gamepad are on.
//!
//! Bevy's `InputFocus` names an entity, but the focus has to move within a frame, on pages that
//! have not been drawn yet.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    hit::Controls,
    page::{ControlId, Page},
    scroll::{Scroll, ScrollState},
};
use crate::{game::core::*, rules::Direction};

/// How far an arrow scrolls where there is no control to step to, in logical pixels.
const SCROLL_STEP: f32 = 90.0;
/// Controls whose centres are this close in height are in one row, in logical pixels.
const SAME_ROW: f32 = 12.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(move_focus);
}

/// The index of the focused control. There is none until a key or a gamepad asks for one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Focus(pub Option<usize>);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum MoveFocus {
    Next,
    Previous,
    Towards(Direction),
    To(ControlId),
    Away,
}

fn move_focus(
    event: On<MoveFocus>,
    (page, controls): (Res<Page>, Controls),
    mut focus: ResMut<Focus>,
    mut scroll: ResMut<ScrollState>,
    mut commands: Commands,
) {
    let count = page.controls().count().max(1);
    focus.0 = match *event {
        MoveFocus::Next => Some(focus.0.map_or(0, |index| (index + 1) % count)),
        MoveFocus::Previous => Some((focus.0.unwrap_or(0) + count - 1) % count),
        MoveFocus::To(id) if page.control(id).is_some() => Some(id.index),
        MoveFocus::To(_) => return,
        MoveFocus::Away => None,
        MoveFocus::Towards(direction) => match neighbour(&page, &controls, *focus, direction) {
            Some(index) => Some(index),
            None => return commands.trigger(Scroll::By(towards(direction).y * SCROLL_STEP)),
        },
    };
    scroll.reveal = focus.0;
}

/// Left and right stay within a block. Up and down go to the next row that is drawn, which may be in the
/// same block, as in a calendar.
fn neighbour(
    page: &Page,
    controls: &Controls,
    focus: Focus,
    direction: Direction,
) -> Option<usize> {
    let rows: Vec<_> = (page.numbered_blocks())
        .map(|(first, block)| first..first + block.controls().len())
        .filter(|row| !row.is_empty())
        .collect();
    let Some(index) = focus.0 else {
        return rows.get(1).or(rows.first()).map(|row| row.start);
    };
    let place = rows.iter().position(|row| row.contains(&index))?;
    let within_row = |index: &usize| rows[place].contains(index);
    let next_block = match direction {
        Direction::Left => return index.checked_sub(1).filter(within_row),
        Direction::Right => return Some(index + 1).filter(within_row),
        Direction::Up => place.checked_sub(1).map(|place| &rows[place]),
        Direction::Down => rows.get(place + 1),
    };
    let centre = |index: usize| Some(controls.area(page.id_of(index))?.center());
    let nearest_ahead = |block: &Range<usize>| {
        let step_to = |other| Some((other, centre(other)? - centre(index)?));
        let ahead = (block.clone().filter_map(step_to))
            .filter(|(_, step)| step.dot(towards(direction)) > SAME_ROW);
        let distance = |step: Vec2| ((step.y.abs() / SAME_ROW) as u32, step.x.abs() as u32);
        Some(ahead.min_by_key(|&(_, step)| distance(step))?.0)
    };
    // A page that is not drawn yet has no areas, and the block at the top of a second column is not ahead.
    let same_place_in =
        |block: &Range<usize>| (block.start + index - rows[place].start).min(block.end - 1);
    nearest_ahead(&rows[place])
        .or_else(|| next_block.map(|block| nearest_ahead(block).unwrap_or(same_place_in(block))))
}
