//! What a player can ask for. Every device and button speaks in these.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::rules::Direction;

/// As a resource, the action that the [`Act`](crate::app::Act) schedule is running for.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Action {
    #[default]
    Nothing,

    // These mean different things on different pages, and are rewritten before anything acts.
    /// A key, with its meaning still to be looked up.
    Key(KeyPress),
    /// A direction from a key or a gamepad: a move, or a step between controls.
    Steer(Direction),
    Confirm,
    FocusNext,
    FocusPrevious,
    /// Put the focus on the page's control with this index, or on none.
    Focus(Option<usize>),

    Back,
    Move(Direction),
    NewGame,
    KeepGoing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyPress {
    pub position: KeyCode,
    /// What the key types in the player's layout, in lower case.
    pub letter: Option<char>,
    pub shift: bool,
    pub repeat: bool,
}

/// Actions in the order of their arrival. Each frame runs them all.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct ActionQueue(VecDeque<Action>);
