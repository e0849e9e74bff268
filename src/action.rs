//! What a player can ask for. Every device and button speaks in these.

use std::{collections::VecDeque, sync::Arc};

use bevy::prelude::*;

use crate::{
    coaching::Pace,
    preferences::Setting,
    record::Record,
    rules::{Direction, Rules},
    screens::Screen,
    storage::{Command, GameId, SavedGame},
};

/// As a resource, the action that the [`Act`](crate::app::Act) schedule is running for.
///
/// The schedule's first steps rewrite it into a plainer one: a key into a direction, say, and
/// that into a move.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Action {
    #[default]
    Nothing,

    // Their meaning depends on the page.
    Key(KeyPress),
    /// A direction from a key or a gamepad: a move, or a step between controls.
    Steer(Direction),
    /// A key's or a gamepad's way to an action, which holds only while the board is in view.
    Shortcut(Box<Action>),
    Confirm,
    Back,
    FocusNext,
    FocusPrevious,
    /// Put the focus on the page's control with this index, or on none.
    Focus(Option<usize>),

    // They speak of a game that has to be looked up.
    /// By these rules, or by those of the game in play.
    NewGame(Option<Rules>),
    PlayDaily,
    Use(Source, Use),
    Delete(GameId),
    /// A code, link or file that someone passed on.
    Receive(Vec<u8>),

    // The game in play.
    Move(Direction),
    Undo,
    Redo,
    KeepGoing,
    Start(Arc<Record>),
    Resume(Arc<SavedGame>),

    // The coach.
    Hint,
    Autoplay(Pace),
    /// Becomes a move, unless the player has taken the game back meanwhile.
    CoachMove(Direction),
    Review(Arc<Record>),
    /// From the reviewed game, after this many moves.
    TryAgain(usize),

    // Screens.
    Open(Screen),
    /// In place of the screen that is open.
    Show(Screen),
    Close,
    BackToHistory,
    Watch(Arc<Record>),
    Viewer(ViewerAction),

    Set(Setting),
    ChangeKeys(KeyChange),
    Errand(Errand),
}

#[derive(Clone, Debug, PartialEq)]
pub enum KeyChange {
    Add(Command, KeyPress),
    Remove(Command, String),
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPress {
    pub position: KeyCode,
    /// What the key types in the player's layout, in lower case.
    pub letter: Option<char>,
    pub shift: bool,
    pub repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Current,
    Saved(GameId),
    Received,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    Resume,
    /// Play the same tiles from the first move.
    Restart,
    Watch,
    Review,
    Share(Form),
    /// Share the tiles without the moves.
    Challenge(Form),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Code,
    Link,
    File,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewerAction {
    PlayOrPause,
    /// The moves that are due by the clock.
    Advance(usize),
    StepBack,
    StepForward,
    Seek(usize),
    Speed(usize),
    PlayOn,
    Close,
}

/// Something that only the platform can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Copy(String),
    Paste,
    SaveFile { name: String, text: String },
    PickFile,
}

/// Actions in the order of their arrival. Each frame runs them all.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ActionQueue(VecDeque<Action>);
