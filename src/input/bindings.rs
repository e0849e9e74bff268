//! Which key does what.

use bevy::prelude::*;

use crate::{
    action::{Action, KeyPress},
    app::{Act, ActSystems},
    coaching::Pace,
    rules::Direction::{Down, Left, Right, Up},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Act, look_up_key.in_set(ActSystems::Bind));
}

fn look_up_key(mut action: ResMut<Action>) {
    if let Action::Key(key) = &*action {
        *action = meaning(key);
    }
}

/// WASD goes by position, so it is ZQSD on a French keyboard. Mnemonics go by their letter.
fn meaning(key: &KeyPress) -> Action {
    use KeyCode::*;
    let shortcut = |action| Action::Shortcut(Box::new(action));
    match (key.position, key.letter) {
        (ArrowLeft | KeyA | Numpad4, _) => Action::Steer(Left),
        (ArrowRight | KeyD | Numpad6, _) => Action::Steer(Right),
        (ArrowUp | KeyW | Numpad8, _) => Action::Steer(Up),
        (ArrowDown | KeyS | Numpad2, _) => Action::Steer(Down),
        (_, Some('h')) => Action::Steer(Left),
        (_, Some('l')) => Action::Steer(Right),
        (_, Some('k')) => Action::Steer(Up),
        (_, Some('j')) => Action::Steer(Down),
        (Tab, _) if key.shift => Action::FocusPrevious,
        (Tab, _) => Action::FocusNext,
        (Backspace, _) | (_, Some('u' | 'z')) => shortcut(Action::Undo),
        (_, Some('r' | 'y')) => shortcut(Action::Redo),
        _ if key.repeat => Action::Nothing,
        (Enter | NumpadEnter | Space, _) => Action::Confirm,
        (Escape, _) => Action::Back,
        (_, Some('c' | '?')) => shortcut(Action::Hint),
        (_, Some('p')) => shortcut(Action::Autoplay(Pace::Slow)),
        (_, Some('n')) => shortcut(Action::NewGame(None)),
        _ => Action::Nothing,
    }
}
