//! Restores a backup a slice in each frame, so that the window stays alive.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use crate::{
    game::{
        app::{Awake, FrameSystems, Intent, Navigate, Notice, Screen, Screens},
        autosave::Autosave,
        settings::ActiveSettings,
        turn::{CurrentGame, ReplaceGame},
    },
    storage::{Backup, Restore, Restored},
    text::games,
};

const SLICE: Duration = Duration::from_millis(25);

pub fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(finish)
        .add_systems(PreUpdate, restore_some.in_set(FrameSystems::Tick));
}

#[derive(Event)]
pub struct RestoreBackup(pub Backup);

/// Exists while a backup is being restored. That goes on if the player leaves its screen.
#[derive(Resource)]
pub struct Restoring(pub Restore);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct RestoreFinished(Restored);

fn begin(
    mut event: On<RestoreBackup>,
    under_way: Option<ResMut<Restoring>>,
    autosave: Res<Autosave>,
    mut settings: ResMut<ActiveSettings>,
    mut commands: Commands,
) {
    let backup = std::mem::take(&mut event.0);
    autosave.library.with(|library| {
        match under_way {
            Some(mut restoring) => restoring.0.add(backup, library),
            None => commands.insert_resource(Restoring(Restore::begin(backup, library))),
        }
        settings.set_if_neq(ActiveSettings(library.profile.settings.clone()));
    });
    commands.trigger(Navigate::Open(Screen::Restoring));
}

fn restore_some(
    restoring: If<ResMut<Restoring>>,
    autosave: Res<Autosave>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (Restoring(restore), started) = (restoring.into_inner().into_inner(), Instant::now());
    let outcome = autosave.library.with(|library| {
        let mut steps = std::iter::repeat_with(|| restore.step(library));
        steps
            .find(|outcome| outcome.is_some() || started.elapsed() >= SLICE)
            .flatten()
    });
    if let Some(outcome) = outcome {
        commands.queue(Intent::from(RestoreFinished(outcome)));
    }
    awake.stay();
}

fn finish(
    event: On<RestoreFinished>,
    restoring: Res<Restoring>,
    autosave: Res<Autosave>,
    current: Res<CurrentGame>,
    screens: Res<Screens>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    commands.remove_resource::<Restoring>();
    match event.0.is_whole() {
        true => notice.lasting(games::restored(&event.0)),
        false => notice.warning(games::restored(&event.0)),
    }
    if screens.last() != Some(&Screen::Restoring) {
        return;
    }
    commands.trigger(Navigate::ToBoard);
    let resumed = autosave.library.with(|library| restoring.0.resume(library));
    if let Some(saved) = resumed.filter(|saved| saved != current.saved()) {
        commands.trigger(ReplaceGame(CurrentGame::resumed(saved)));
    }
}
