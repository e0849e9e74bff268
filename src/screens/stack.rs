//! Which sheets are open over the game.

use bevy::prelude::*;

use crate::{
    action::{Action, KeyPress, Source},
    app::{Act, ActSystems},
    rules::Rules,
    storage::{Command, GameId},
    widgets::{Focus, Scroll},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .add_systems(Act, open_and_close.in_set(ActSystems::Resolve));
}

/// A sheet, with the choices made on it so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Menu,
    Rules(Rules),
    Daily,
    /// From the game with this place in the list.
    History {
        first: usize,
    },
    Game(GameId),
    Delete(GameId),
    Statistics {
        rules: Rules,
        assisted: bool,
    },
    Share(Source),
    Import,
    Received,
    Review,
    Help,
    Settings,
    Keys,
    KeysOf(Command),
    /// The next key that is pressed will be this command's.
    NewKey(Command),
    KeyConflict {
        command: Command,
        other: Command,
        key: KeyPress,
    },
}

impl Screen {
    pub fn shows_history(self) -> bool {
        matches!(
            self,
            Self::Daily | Self::History { .. } | Self::Statistics { .. }
        )
    }
}

/// Each open sheet, with the focus to give back when it closes.
#[derive(Resource, Default)]
pub struct Screens(Vec<(Screen, Focus)>);

impl Screens {
    pub fn contains(&self, screen: Screen) -> bool {
        self.0.iter().any(|open| open.0 == screen)
    }

    pub fn top(&self) -> Option<Screen> {
        self.0.last().map(|&(screen, _)| screen)
    }
}

fn open_and_close(
    action: Res<Action>,
    mut screens: ResMut<Screens>,
    mut focus: ResMut<Focus>,
    mut scroll: ResMut<Scroll>,
) {
    let stack = &mut screens.0;
    let mut open = |screen: Screen| {
        stack.retain(|&(open, _)| open != screen);
        stack.push((screen, *focus));
        // Someone who came by keys goes on by keys, from the first control under the title.
        focus.0 = focus.0.map(|_| 1);
    };
    let depth = match *action {
        Action::Open(screen) => return open(screen),
        Action::Review(_) => return open(Screen::Review),
        Action::Show(screen) => {
            if let Some(top) = stack.last_mut() {
                top.0 = screen;
            }
            return;
        }
        Action::Close => stack.len().saturating_sub(1),
        Action::BackToHistory => (stack.iter())
            .rposition(|(screen, _)| screen.shows_history())
            .map_or(0, |place| place + 1),
        Action::Start(_)
        | Action::Resume(_)
        | Action::Watch(_)
        | Action::Hint
        | Action::Autoplay(_) => 0,
        _ => return,
    };
    if let Some((_, earlier_focus)) = stack.drain(depth..).next() {
        *focus = earlier_focus;
        focus.0.inspect(|&index| scroll.reveal(index));
    }
}
