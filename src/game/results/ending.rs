//! The result of a game that is over, shown once the player has had a moment with its last board.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        app::{AfterIntent, Awake, FrameSystems, Intent, IntentSystems, Mode},
        autosave::{Autosave, KnownBests},
        history::GameList,
        study::Notes,
        turn::{CurrentGame, GameState, ReplaceGame},
    },
    record::GameKind,
    storage::{Rank, Statistics},
};

const MOMENT: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    let forget = |mut commands: Commands| commands.remove_resource::<Ending>();
    app.add_observer(toggle.run_if(in_state(GameState::Over)))
        .add_observer(move |_: On<ReplaceGame>, commands: Commands| forget(commands))
        .add_systems(OnExit(GameState::Over), forget)
        .add_systems(
            AfterIntent,
            rank_game
                .run_if(resource_changed::<GameList>)
                .in_set(IntentSystems::Stage),
        )
        .add_systems(PreUpdate, wait_a_moment.in_set(FrameSystems::Tick));
}

/// Switches between the result and the last board.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ToggleResult;

/// Exists from the result's first showing.
#[derive(Resource)]
pub struct Ending {
    pub is_shown: bool,
    pub rank: Option<Rank>,
    /// What its review is kept under.
    pub code: String,
}

fn wait_a_moment(
    (mode, state): (Res<State<Mode>>, Res<State<GameState>>),
    (ending, time): (Option<Res<Ending>>, Res<Time<Real>>),
    mut since: Local<Option<Duration>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let is_waiting = *state == GameState::Over && *mode == Mode::Play && ending.is_none();
    *since = is_waiting.then(|| since.unwrap_or(time.elapsed()));
    match since.map(|since| MOMENT.checked_sub(time.elapsed() - since)) {
        Some(Some(time_left)) => awake.wake_within(time_left),
        Some(None) => commands.queue(Intent::from(ToggleResult)),
        None => {}
    }
}

fn toggle(
    _: On<ToggleResult>,
    ending: Option<ResMut<Ending>>,
    (current, autosave): (Res<CurrentGame>, Res<Autosave>),
    (mut list, mut notes): (ResMut<GameList>, ResMut<Notes>),
    mut commands: Commands,
) {
    if let Some(mut ending) = ending {
        return ending.is_shown ^= true;
    }
    list.refresh(&autosave);
    let code = current.record().to_code();
    if let Some(game) = list.in_play() {
        notes.review_soon(&code, game.summary);
    }
    commands.insert_resource(Ending {
        is_shown: true,
        rank: None,
        code,
    });
}

/// The rank follows the list of games, which a deletion or a restore changes.
fn rank_game(list: Res<GameList>, bests: Res<KnownBests>, mut ending: If<ResMut<Ending>>) {
    let own = (list.in_play().map(|game| game.summary)).filter(|game| game.kind() == GameKind::Own);
    ending.rank = own.map(|game| {
        Statistics::of(&list, &bests, game.setup.rules, game.is_assisted()).rank(game.score)
    });
}
