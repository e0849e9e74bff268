//! Turns a key into what it is bound to, and changes the bindings.

use bevy::prelude::*;

use crate::{
    action::{Action, KeyChange, KeyPress},
    app::{Act, ActSystems},
    screens::{Screen, Screens},
    storage::{Command, Settings},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Act, look_up_key.in_set(ActSystems::Bind))
        .add_systems(Act, change_keys.in_set(ActSystems::Redirect));
}

fn look_up_key(mut action: ResMut<Action>, settings: Res<Settings>, screens: Res<Screens>) {
    let Action::Key(key) = *action else {
        return;
    };
    let bound = settings.command_of(key);
    *action = fixed_meaning(key).unwrap_or_else(|| match screens.top() {
        Some(Screen::NewKey(_)) if key.repeat => Action::Nothing,
        Some(Screen::NewKey(command)) => match bound {
            Some(other) if other != command => Action::Show(Screen::KeyConflict {
                command,
                other,
                key,
            }),
            _ => Action::ChangeKeys(KeyChange::Add(command, key)),
        },
        // Sheets can always be worked with the arrows, so no binding locks a player out.
        Some(_) if let Some(command) = arrow(key) => command.action(),
        _ => (bound.filter(|command| !key.repeat || command.repeats()))
            .map_or(Action::Nothing, Command::action),
    });
}

/// These keys work the screens, and cannot be bound.
fn fixed_meaning(key: KeyPress) -> Option<Action> {
    use KeyCode::*;
    Some(match key.position {
        Tab if key.shift => Action::FocusPrevious,
        Tab => Action::FocusNext,
        Enter | NumpadEnter | Space | Escape if key.repeat => Action::Nothing,
        Enter | NumpadEnter | Space => Action::Confirm,
        Escape => Action::Back,
        _ => return None,
    })
}

fn arrow(key: KeyPress) -> Option<Command> {
    match key.position {
        KeyCode::ArrowLeft => Some(Command::Left),
        KeyCode::ArrowRight => Some(Command::Right),
        KeyCode::ArrowUp => Some(Command::Up),
        KeyCode::ArrowDown => Some(Command::Down),
        _ => None,
    }
}

fn change_keys(mut action: ResMut<Action>, mut settings: ResMut<Settings>) {
    match &*action {
        &Action::ChangeKeys(KeyChange::Add(command, key)) => {
            settings.bind(command, key);
            *action = Action::Close;
        }
        Action::ChangeKeys(KeyChange::Remove(command, name)) => settings.unbind(*command, name),
        Action::ChangeKeys(KeyChange::Reset) => settings.keys.clear(),
        _ => {}
    }
}
