//! Rebinding keys.

use bevy::prelude::*;

use super::choices::ActiveSettings;
use crate::{
    game::app::{Navigate, Notice, Screen, Screens},
    storage::{KeyCommand, KeyPress},
    text::{KeyboardLayout, Phrase, can_be_drawn},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Keyboard>().add_observer(change_keys);
}

/// The player's keyboard, for naming its keys.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Keyboard(pub KeyboardLayout);

#[derive(Event, Clone, Debug, PartialEq)]
pub enum ChangeKeys {
    /// This key was pressed on the screen that asks for one.
    Offer(KeyPress),
    /// A key that cannot be bound was pressed there, for this reason.
    Refuse(Phrase),
    Bind(KeyCommand, KeyPress),
    Unbind(String),
    Reset,
}

fn change_keys(
    change: On<ChangeKeys>,
    screens: Res<Screens>,
    mut settings: ResMut<ActiveSettings>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match change.event().clone() {
        ChangeKeys::Offer(key) => {
            let Some(&Screen::NewKey(command)) = screens.last() else {
                return;
            };
            match settings
                .keys
                .command_of(&key)
                .filter(|&other| other != command)
            {
                Some(other) => commands.trigger(Navigate::Change(Screen::KeyConflict {
                    command,
                    other,
                    key: nameable(key),
                })),
                None => commands.trigger(ChangeKeys::Bind(command, nameable(key))),
            }
        }
        ChangeKeys::Refuse(reason) => notice.news(reason),
        ChangeKeys::Bind(command, key) => {
            settings.keys.bind(command, &key);
            commands.trigger(Navigate::Back);
        }
        ChangeKeys::Unbind(name) => settings.keys.unbind(&name),
        ChangeKeys::Reset => settings.keys = default(),
    }
}

/// A letter that the fonts lack is bound by its position, which has a name that they can draw.
fn nameable(key: KeyPress) -> KeyPress {
    KeyPress {
        letter: key.letter.filter(|&letter| can_be_drawn(letter)),
        ..key
    }
}
