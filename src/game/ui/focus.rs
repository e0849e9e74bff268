//! Which control the keys or a gamepad are on.
//!
//! Bevy's `InputFocus` names an entity, but the focus has to move within a frame, on pages that
//! have not been drawn yet.

use bevy::prelude::*;

use super::{
    page::{ControlId, Page},
    scroll::{Scroll, ScrollState},
};
use crate::{game::core::*, rules::Direction};

/// How far an arrow scrolls where there is no control to step to, in logical pixels.
const SCROLL_STEP: f32 = 90.0;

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
    page: Res<Page>,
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
        MoveFocus::Towards(direction) => match neighbour(&page, *focus, direction) {
            Some(index) => Some(index),
            None => return commands.trigger(Scroll::By(towards(direction).y * SCROLL_STEP)),
        },
    };
    scroll.reveal = focus.0;
}

/// Left and right stay within a block. Up and down go to the next block that has controls.
fn neighbour(page: &Page, focus: Focus, direction: Direction) -> Option<usize> {
    let rows: Vec<_> = (page.numbered_blocks())
        .map(|(first, block)| first..first + block.controls().len())
        .filter(|row| !row.is_empty())
        .collect();
    let Some(index) = focus.0 else {
        return rows.get(1).or(rows.first()).map(|row| row.start);
    };
    let place = rows.iter().position(|row| row.contains(&index))?;
    let within_row = |index: &usize| rows[place].contains(index);
    let next_row = match direction {
        Direction::Left => return index.checked_sub(1).filter(within_row),
        Direction::Right => return Some(index + 1).filter(within_row),
        Direction::Up => &rows[place.checked_sub(1)?],
        Direction::Down => rows.get(place + 1)?,
    };
    Some((next_row.start + index - rows[place].start).min(next_row.end - 1))
}
