//! The order of a frame, and of the work that follows each intent within it.
//!
//! Every system of the game belongs to one of these sets, or runs between two of them.

use bevy::{ecs::schedule::ScheduleLabel, input::InputSystems, prelude::*};
use bevy_tweening::{AnimationSystem, TweeningPlugin};

pub fn plugin(app: &mut App) {
    use {FrameSystems::*, IntentSystems::*};
    let step_tweens = AnimationSystem::AnimationUpdate;
    app.add_plugins(TweeningPlugin)
        .configure_sets(
            PreUpdate,
            (Devices, Route, Tick).chain().after(InputSystems),
        )
        .configure_sets(
            Update,
            (Measure, Describe, Draw, step_tweens, Place).chain(),
        )
        .configure_sets(Last, (Publish, Rest).chain())
        .configure_sets(AfterIntent, (Judge, States, React, Follow, Present).chain())
        .add_systems(AfterIntent, apply_state_changes.in_set(States));
}

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// In `PreUpdate`: devices queue their input.
    Devices,
    /// In `PreUpdate`: each queued input becomes an intent, which is carried out before the next is read.
    Route,
    /// In `PreUpdate`: whatever goes on without the player takes a step, such as a replay or a timer.
    Tick,
    /// In `Update`: the layout and the theme are chosen.
    Measure,
    /// In `Update`: the game's state becomes the data that is drawn or played, such as scores and sounds.
    Describe,
    /// In `Update`: entities are spawned to match that data. Tweens take their step after this.
    Draw,
    /// In `Update`: nodes follow their tweens.
    Place,
    /// In `Last`: the platform is told what is on the screen.
    Publish,
    /// In `Last`: the next frame is asked for, or not.
    Rest,
}

/// The schedule that runs after each intent, so that three keys in one frame are three whole turns.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfterIntent;

/// The steps of [`AfterIntent`], in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum IntentSystems {
    /// The game is checked for its end.
    Judge,
    /// States change, and their `OnEnter` and `OnExit` systems run.
    States,
    /// Features bring their own state up to date.
    React,
    /// Tiles get their tweens, and whatever else follows a `BoardChange` reads it.
    Follow,
    /// The screen is described again, since the next input may press something on it.
    Present,
}

/// Changes states at once. Bevy does so once a frame, but the next input of this frame must see the new ones.
fn apply_state_changes(world: &mut World) {
    world.run_schedule(StateTransition);
}
