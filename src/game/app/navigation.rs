//! Which screens are open over the game, and the mode that follows from the top one.

use std::mem::discriminant;

use bevy::prelude::*;
use chrono::NaiveDate;

use crate::{
    rules::Rules,
    storage::{GameId, KeyCommand, KeyPress, Order},
};

pub fn plugin(app: &mut App) {
    app.init_state::<Mode>()
        .init_resource::<Screens>()
        .add_observer(navigate);
}

/// What the player's input means. `input::router` has a function for each.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Play,
    Autoplay,
    Analysis,
    Trying,
    Editor,
    Puzzle,
    Drill,
    Follow,
    /// A screen covers the board.
    Screen,
    /// The same, and the next key is being chosen for a command.
    NewKey,
}

/// A screen, with the choices made on it so far.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Screen {
    Autoplay,
    Menu,
    Rules(RulesForm),
    /// The daily game's screen, with the result of this day's game, or else of today's.
    Daily(Option<NaiveDate>),
    /// The month of this day.
    Calendar(NaiveDate),
    History {
        order: Order,
        /// The index of the first row of games that is on the page.
        first_row: usize,
    },
    Game(GameId),
    Delete(GameId),
    Statistics {
        rules: Rules,
        assisted: bool,
    },
    Share(Source),
    Import,
    Opening,
    Received,
    Backup,
    Restoring,
    Quit,
    Analysis,
    Trying,
    Editor,
    Puzzles,
    Puzzle,
    Drills,
    Drill,
    Follow,
    Progress {
        assisted: bool,
    },
    Help,
    Settings,
    Language,
    About,
    Keys,
    KeysOf(KeyCommand),
    NewKey(KeyCommand),
    KeyConflict {
        command: KeyCommand,
        other: KeyCommand,
        key: KeyPress,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RulesForm {
    pub rules: Rules,
    /// Rows and columns are chosen one by one.
    pub has_sides: bool,
    pub is_advanced: bool,
}

/// Which game a screen or an intent is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Current,
    Saved(GameId),
    /// Pasted or dropped, and not yet among the player's own.
    Received,
}

impl Screen {
    fn mode(&self) -> Mode {
        match self {
            Self::Analysis => Mode::Analysis,
            Self::Trying => Mode::Trying,
            Self::Editor => Mode::Editor,
            Self::Puzzle => Mode::Puzzle,
            Self::Drill => Mode::Drill,
            Self::Follow => Mode::Follow,
            Self::Autoplay => Mode::Autoplay,
            Self::NewKey(_) => Mode::NewKey,
            _ => Mode::Screen,
        }
    }

    /// Whether the screen stands for something under way, and so closes when another screen opens.
    fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::Autoplay | Self::Opening | Self::Restoring | Self::NewKey(_)
        )
    }

    /// Whether the screen shows a board of its own in the place of the game's.
    pub fn borrows_board(&self) -> bool {
        matches!(
            self,
            Self::Analysis
                | Self::Trying
                | Self::Editor
                | Self::Puzzle
                | Self::Drill
                | Self::Follow
        )
    }

    pub fn lists_games(&self) -> bool {
        matches!(
            self,
            Self::Daily(_)
                | Self::Calendar(_)
                | Self::History { .. }
                | Self::Statistics { .. }
                | Self::Progress { .. }
        )
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Navigate {
    Open(Screen),
    /// Shows a screen in the place of the top one.
    Change(Screen),
    Back,
    /// Goes back until only this many screens are open.
    #[cfg_attr(
        not(target_arch = "wasm32"),
        allow(dead_code, reason = "it is the browser's Back")
    )]
    BackTo(usize),
    BackToList,
    ToBoard,
}

/// Follows [`Navigate::Open`], for features that prepare what a screen shows.
#[derive(Event)]
pub struct Opened(pub Screen);

/// The top screen is the last.
#[derive(Resource, Default, Deref)]
pub struct Screens(Vec<Screen>);

/// A run condition.
pub fn is_closed(screen: Screen) -> impl Fn(Res<Screens>) -> bool + Clone {
    move |screens| !screens.contains(&screen)
}

fn navigate(
    event: On<Navigate>,
    mut screens: ResMut<Screens>,
    mut mode: ResMut<NextState<Mode>>,
    mut commands: Commands,
) {
    let stack = &mut screens.0;
    match event.event() {
        Navigate::Open(screen) => {
            stack.pop_if(|top| top.is_passing());
            let already_open = stack
                .iter()
                .position(|open| discriminant(open) == discriminant(screen));
            stack.truncate(already_open.unwrap_or(stack.len()));
            stack.push(screen.clone());
            commands.trigger(Opened(screen.clone()));
        }
        Navigate::Change(screen) => {
            stack.pop();
            stack.push(screen.clone());
        }
        Navigate::Back => _ = stack.pop(),
        Navigate::BackTo(depth) => stack.truncate(*depth),
        Navigate::BackToList => stack.truncate(
            stack
                .iter()
                .rposition(Screen::lists_games)
                .map_or(0, |place| place + 1),
        ),
        Navigate::ToBoard => stack.clear(),
    }
    mode.reset();
    NextState::set_if_neq(&mut mode, stack.last().map_or(Mode::Play, Screen::mode));
}
