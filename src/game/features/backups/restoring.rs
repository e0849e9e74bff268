//! Restores a backup a slice in each frame, so that the window stays alive.

use bevy::platform::time::Instant;

use crate::{
    game::{
        features::{
            saved_games::GameList,
            saving::{Autosave, CurrentSave},
            settings::ActiveSettings,
        },
        prelude::*,
    },
    storage::{Backup, Restore, Restored, SavedGame},
};

const SLICE: Duration = Duration::from_millis(25);

pub fn plugin(app: &mut App) {
    app.add_screen::<RestoringScreen, _>(restoring_page)
        .add_observer(begin)
        .add_observer(finish)
        .add_systems(PreUpdate, restore_some.in_set(FrameSystems::Tick));
}

#[derive(Component)]
#[require(ClosesWhenCovered)]
pub(super) struct RestoringScreen;

#[derive(Event)]
pub struct RestoreBackup(pub Backup);

/// The restore that is under way, if there is one. It goes on even if the player leaves its screen.
#[derive(Resource)]
pub struct Restoring(pub Restore);

#[derive(Event, Clone, Debug, PartialEq)]
struct RestoreFinished(Restored);

fn begin(
    mut event: On<RestoreBackup>,
    under_way: Option<ResMut<Restoring>>,
    autosave: Res<Autosave>,
    mut settings: ResMut<ActiveSettings>,
    mut commands: Commands,
) {
    let backup = std::mem::take(&mut event.0);
    autosave.with(|library| {
        match under_way {
            Some(mut restoring) => restoring.0.add(backup, library),
            None => commands.insert_resource(Restoring(Restore::begin(backup, library))),
        }
        settings.set_if_neq(ActiveSettings(library.profile.settings.clone()));
    });
    commands.spawn(RestoringScreen);
}

fn restore_some(
    restoring: If<ResMut<Restoring>>,
    autosave: Res<Autosave>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let (Restoring(restore), started) = (restoring.into_inner().into_inner(), Instant::now());
    let outcome = autosave.with(|library| {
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
    (restoring, screens): (Res<Restoring>, Res<Screens>),
    autosave: Res<Autosave>,
    (current, save): (Res<CurrentGame>, Res<CurrentSave>),
    mut list: ResMut<GameList>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    commands.remove_resource::<Restoring>();
    list.refresh(&autosave);
    match event.0.is_whole() {
        true => notice.lasting(games::restored(&event.0)),
        false => notice.warning(games::restored(&event.0)),
    }
    if !screens.is_top::<RestoringScreen>() {
        return;
    }
    commands.trigger(Navigate::ToBoard);
    let resumed = autosave.with(|library| restoring.0.resume(library));
    if let Some(saved) =
        resumed.filter(|saved| *saved != SavedGame::with_summary(save.record(&current), &save))
    {
        CurrentSave::resumed(&saved).put_in_play(saved.record.game, &mut commands);
    }
}

fn restoring_page(restoring: Res<Restoring>) -> Page {
    sheet(
        words::RESTORE_PICK,
        [progress(restoring.0.share_done(), words::restoring)],
    )
}
