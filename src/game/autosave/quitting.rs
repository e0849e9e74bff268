//! Closing the window, which asks first if that would lose a game.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::writing::Autosave;
use crate::game::app::{FrameSystems, Intent, Navigate, Screen, Screens};

pub fn plugin(app: &mut App) {
    app.add_observer(quit).add_systems(
        PreUpdate,
        ask_to_quit
            .run_if(on_message::<WindowCloseRequested>)
            .in_set(FrameSystems::Tick),
    );
}

/// Asking again on the screen that warns of unsaved games quits anyway.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Quit;

fn ask_to_quit(mut commands: Commands) {
    commands.queue(Intent::from(Quit));
}

fn quit(
    _: On<Quit>,
    autosave: Res<Autosave>,
    screens: Res<Screens>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    match autosave.library.save_before_exit().unsaved_games {
        1.. if screens.last() != Some(&Screen::Quit) => {
            commands.trigger(Navigate::Open(Screen::Quit))
        }
        _ => _ = exit.write(AppExit::Success),
    }
}
