//! Rebinding keys. Its screens list the commands and one command's keys, wait for a key, and ask before a loss.
//!
//! The keymap in the settings is copied to the core's [`KeyBindings`] before each input.

use super::choices::ActiveSettings;
use crate::{
    game::prelude::*,
    keymap::{KeyPress, Keymap, LAST_LATIN_LETTER},
    text::{KeyboardLayout, can_be_drawn},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Keyboard>()
        .add_screen::<KeysScreen, _>(page)
        .add_screen::<CommandScreen, _>(command_page)
        .add_screen::<NewKeyScreen, _>(new_key_page)
        .add_screen::<KeyConflictScreen, _>(conflict_page)
        .add_screen::<ResetKeysScreen, _>(reset_page)
        .add_observer(change_keys)
        .add_systems(RouteInput, follow_keyboard.in_set(RouteSystems::Track))
        .add_systems(RouteInput, capture_new_key.in_set(RouteSystems::Capture));
}

/// The player's keyboard, for naming its keys.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Keyboard(pub KeyboardLayout);

#[derive(Component, Clone, Debug, PartialEq)]
pub struct KeysScreen;

#[derive(Component, Clone, Debug, PartialEq)]
struct CommandScreen(KeyCommand);

#[derive(Component, Clone, Debug, PartialEq)]
#[require(ClosesWhenCovered)]
struct NewKeyScreen(KeyCommand);

#[derive(Component, Clone, Debug, PartialEq)]
struct ResetKeysScreen;

/// Asks whether `key` is to be taken from the `other` command.
#[derive(Component)]
struct KeyConflictScreen {
    command: KeyCommand,
    other: KeyCommand,
    key: KeyPress,
}

#[derive(Event, Clone, Debug, PartialEq)]
enum ChangeKeys {
    /// This key was pressed on the screen that asks for one.
    Offer(KeyCommand, KeyPress),
    /// A key that cannot be bound was pressed there, for this reason.
    Refuse(Phrase),
    Bind(KeyCommand, KeyPress),
    Unbind(String),
    Reset,
}

fn follow_keyboard(
    routing: Routing,
    settings: Res<ActiveSettings>,
    mut keyboard: ResMut<Keyboard>,
    mut bindings: ResMut<KeyBindings>,
) {
    if settings.is_changed() {
        bindings.0.clone_from(&settings.keys);
    }
    if let Some(Input::Key(key)) = routing.input()
        && key.chord == Chord::None
    {
        keyboard.learn(&key.press);
    }
}

fn capture_new_key(mut routing: Routing, screen: Single<&NewKeyScreen>) {
    routing.capture_key(|key| {
        Some(match key.kind {
            _ if key.is_repeat => Signal::Unbound,
            KeyKind::Ordinary => Signal::request(ChangeKeys::Offer(screen.0, key.press.clone())),
            KeyKind::Dead => Signal::request(ChangeKeys::Refuse(words::KEY_IS_DEAD)),
            KeyKind::Reserved => Signal::request(ChangeKeys::Refuse(words::KEY_IS_BROWSERS)),
        })
    });
}

fn change_keys(
    change: On<ChangeKeys>,
    mut settings: ResMut<ActiveSettings>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match change.event().clone() {
        ChangeKeys::Offer(command, key) => match (settings.keys.command_of(&key), nameable(key)) {
            (Some(other), key) if other != command => {
                _ = commands.spawn(KeyConflictScreen {
                    command,
                    other,
                    key,
                })
            }
            (_, key) => commands.trigger(ChangeKeys::Bind(command, key)),
        },
        ChangeKeys::Refuse(reason) => notice.news(reason),
        ChangeKeys::Bind(command, key) => {
            settings.keys.bind(command, &key);
            commands.trigger(Navigate::Back);
        }
        ChangeKeys::Unbind(name) => settings.keys.unbind(&name),
        ChangeKeys::Reset => {
            settings.keys = default();
            notice.news(words::KEYS_ARE_RESET);
            commands.trigger(Navigate::Back);
        }
    }
}

/// A letter of another script is bound by the Latin letter on its key, or else by the key's position. So
/// it works under either layout, and has a name that the fonts can draw.
fn nameable(key: KeyPress) -> KeyPress {
    let is_latin = |&letter: &char| letter <= LAST_LATIN_LETTER && can_be_drawn(letter);
    KeyPress {
        letter: key.letter.filter(is_latin).or(key.latin_letter()),
        ..key
    }
}

fn page(settings: Res<ActiveSettings>, keyboard: Res<Keyboard>) -> Page {
    let row = |command: KeyCommand| Block::Entry {
        control: link(command, CommandScreen(command)),
        value: keyboard.key_list(&settings.keys, command),
    };
    let reset =
        link(words::RESET_KEYS, ResetKeysScreen).enabled_if(settings.keys != Keymap::default());
    let mut blocks = Vec::from(KeyCommand::ALL.map(row));
    blocks.insert(blocks.len().div_ceil(2), Block::NextColumn);
    blocks.push(buttons([reset.quiet()]));
    sheet(words::KEYS, blocks)
}

fn command_page(
    screen: Single<&CommandScreen>,
    settings: Res<ActiveSettings>,
    keyboard: Res<Keyboard>,
) -> Page {
    let command = screen.0;
    let add = link(words::ADD_KEY, NewKeyScreen(command)).primary();
    let remove = |name: &str| {
        let label = words::remove_key(keyboard.label(name));
        button(label, ChangeKeys::Unbind(name.into()))
    };
    let keys = keyboard.working_keys(&settings.keys, command);
    sheet(command, [buttons([add])]).and(keys.into_iter().map(remove))
}

fn new_key_page(screen: Single<&NewKeyScreen>) -> Page {
    let blocks = [
        Block::Text(words::press_a_key(screen.0)),
        Block::Note(words::FIXED_KEYS),
        buttons([cancel()]),
    ];
    sheet(words::ADD_KEY, blocks)
}

fn conflict_page(
    screen: Single<&KeyConflictScreen>,
    (settings, keyboard): (Res<ActiveSettings>, Res<Keyboard>),
) -> Page {
    let (command, other, key) = (
        screen.command,
        screen.other,
        keyboard.label(&screen.key.name()),
    );
    let mut question = words::KeyConflict {
        key,
        other,
        command,
    }
    .into();
    if keyboard.working_keys(&settings.keys, other).len() == 1 {
        question = compose::and_then(question, words::KEY_IS_LAST);
    }
    let agree = Control::new(
        words::MOVE_KEY,
        ChangeKeys::Bind(command, screen.key.clone()),
    );
    let answers = buttons([cancel(), agree.primary()]);
    sheet(words::KEY_IN_USE, [Block::Text(question), answers])
}

fn reset_page() -> Page {
    let reset = Control::new(words::RESET_KEYS, ChangeKeys::Reset).warning();
    let about = Block::Text(words::RESET_KEYS_ABOUT);
    sheet(words::KEYS, [about, buttons([cancel(), reset])])
}
