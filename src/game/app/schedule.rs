//! The order of a frame, and of the work that follows each intent within it.

use bevy::{ecs::schedule::ScheduleLabel, input::InputSystems, prelude::*};
use bevy_tweening::{AnimationSystem, TweeningPlugin};

pub fn plugin(app: &mut App) {
    use {FrameSystems::*, IntentSystems::*};
    app.add_plugins(TweeningPlugin)
        .configure_sets(
            PreUpdate,
            (Devices, Route, Tick, Consult).chain().after(InputSystems),
        )
        .configure_sets(
            Update,
            (
                Save,
                Measure,
                Describe,
                Draw,
                Pace,
                AnimationSystem::AnimationUpdate,
                Place,
            )
                .chain(),
        )
        .configure_sets(Last, (Narrate, Publish, Rest).chain())
        .configure_sets(AfterIntent, (Judge, States, Stage, Follow, Present).chain())
        .add_systems(AfterIntent, apply_state_changes.in_set(States));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Devices queue raw input.
    Devices,
    /// Each queued input becomes an intent, which is carried out before the next input is read.
    Route,
    /// Whatever goes on without the player: a replay, autoplay, a hint's arrival.
    Tick,
    /// The coach's replies are read, and it is asked about whatever is being studied by then.
    Consult,
    /// Changes are handed to storage.
    Save,
    /// The layout and the theme are chosen.
    Measure,
    /// The game's state becomes a page, a scoreboard and a sound.
    Describe,
    /// Entities are spawned to match.
    Draw,
    /// Tweens are given their speed, before they step.
    Pace,
    /// Nodes follow their tweens.
    Place,
    /// The screen is put into words, now that layout has placed its controls.
    Narrate,
    /// The platform passes those words on.
    Publish,
    /// The next frame is asked for, or not.
    Rest,
}

/// Runs after each intent, so three keys in one frame are three whole turns.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct AfterIntent;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum IntentSystems {
    /// The game is checked for a win, and for its end.
    Judge,
    States,
    /// The board goes to whichever screen has borrowed it, or back to the game in play.
    Stage,
    /// Tiles get their tweens, and the change is queued for saving.
    Follow,
    /// The page is described again, since the next input may press something on it.
    Present,
}

/// Bevy changes states once a frame, but the next input of this frame must see the new ones.
fn apply_state_changes(world: &mut World) {
    world.run_schedule(StateTransition);
}
