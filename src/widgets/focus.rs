//! Working a page with keys or a gamepad.

use bevy::prelude::*;

use super::{Page, PageKind, Scroll};
use crate::{action::Action, rules::Direction};

/// How far an arrow scrolls where there is no control to step to, in logical pixels.
const SCROLL_STEP: f32 = 90.0;

/// The index of the focused control. There is none until a key or a gamepad asks for one.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Focus(pub Option<usize>);

/// Rewrites the actions whose meaning depends on the page.
pub fn navigate(
    mut action: ResMut<Action>,
    page: Res<Page>,
    mut focus: ResMut<Focus>,
    mut scroll: ResMut<Scroll>,
) {
    let is_sheet = page.kind == PageKind::Sheet;
    let count = page.controls().count().max(1);
    let mut focus_on = |index: usize| {
        scroll.reveal(index);
        Some(index)
    };
    let focused = focus.0.map(|index| index.min(count - 1));
    focus.0 = match *action {
        Action::FocusNext => focus_on(focused.map_or(0, |index| (index + 1) % count)),
        Action::FocusPrevious => focus_on((focused.unwrap_or(0) + count - 1) % count),
        Action::Focus(Some(index)) if index < count => focus_on(index),
        Action::Focus(_) => None,
        Action::Steer(direction) if is_sheet => match neighbour(&page, focused, direction) {
            Some(index) => focus_on(index),
            None => {
                scroll.by(crate::view::board::towards(direction).y * SCROLL_STEP);
                focused
            }
        },
        // Back at play, Enter must not press a button that was focused long ago.
        Action::Steer(_) | Action::Move(_) if page.kind == PageKind::Toolbar => None,
        _ => focused,
    };
    *action = match (&*action, focused) {
        (Action::Confirm, Some(index)) => page.action_of(index),
        (Action::Confirm, None) => page.on_confirm.clone(),
        (Action::Back, _) => page.on_back.clone(),
        (Action::Steer(_) | Action::Move(_) | Action::Shortcut(_), _) if is_sheet => {
            Action::Nothing
        }
        (Action::Shortcut(action), _) => (**action).clone(),
        (&Action::Steer(direction), _) => Action::Move(direction),
        _ => return,
    };
}

/// Left and right stay within a block. Up and down go to the next block that has controls.
fn neighbour(page: &Page, focused: Option<usize>, direction: Direction) -> Option<usize> {
    let rows: Vec<(usize, usize)> = (page.numbered_blocks())
        .map(|(first, block)| (first, block.controls().len()))
        .filter(|&(_, length)| length > 0)
        .collect();
    let Some(index) = focused else {
        return rows.get(1).or(rows.first()).map(|&(first, _)| first);
    };
    let row = rows.iter().rposition(|&(first, _)| first <= index)?;
    let (first, length) = rows[row];
    let column = index - first;
    let (first, length) = match direction {
        Direction::Left => return (column > 0).then(|| index - 1),
        Direction::Right => return (column + 1 < length).then_some(index + 1),
        Direction::Up => rows[row.checked_sub(1)?],
        Direction::Down => *rows.get(row + 1)?,
    };
    Some(first + column.min(length - 1))
}
