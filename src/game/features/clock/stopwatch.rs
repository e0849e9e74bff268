//! Counts a game's playing time. It needs no frames, since it goes by the wall clock.
//!
//! Time joins the game only with a move. So a window that is merely looked at writes nothing, and
//! makes no second version of a game that another window is playing.

use crate::{
    game::{features::saving::CurrentSave, prelude::*},
    storage::Millis,
};

/// After this long over one move the player has walked away, or the machine has slept.
const LONGEST_THOUGHT: Millis = 2 * 60 * 1000;

pub fn plugin(app: &mut App) {
    app.init_resource::<Stopwatch>()
        .add_observer(record_time)
        .add_observer(follow_attention)
        .add_observer(|_: On<ReplaceGame>, mut stopwatch: ResMut<Stopwatch>| *stopwatch = default())
        .add_systems(AfterIntent, run_or_pause.in_set(IntentSystems::React));
}

/// The window has gained or lost the focus. A hidden tab reports that late, so it gives the time.
#[derive(Event, Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Attention {
    pub is_present: bool,
    pub at: Millis,
}

/// The time since the last move.
#[derive(Resource, Default)]
pub struct Stopwatch {
    before_pause: Millis,
    running_since: Option<Millis>,
    is_away: bool,
}

impl Stopwatch {
    /// The time since the last move, in milliseconds.
    pub fn read(&self, now: Millis) -> u32 {
        let running = self
            .running_since
            .map_or(0, |since| now.saturating_sub(since).max(0));
        self.before_pause
            .saturating_add(running)
            .min(LONGEST_THOUGHT) as u32
    }

    pub fn is_running(&self, now: Millis) -> bool {
        self.running_since.is_some() && Millis::from(self.read(now)) < LONGEST_THOUGHT
    }

    fn pause(&mut self, now: Millis) {
        (self.before_pause, self.running_since) = (self.read(now).into(), None);
    }
}

fn record_time(
    _: On<Slid>,
    clock: Res<WallClock>,
    mut stopwatch: ResMut<Stopwatch>,
    mut save: ResMut<CurrentSave>,
) {
    let taken = std::mem::take(&mut *stopwatch).read(clock.now());
    if let Some(timing) = &mut save.edit().timing {
        timing.played = timing.played.saturating_add(taken);
    }
}

fn follow_attention(attention: On<Attention>, mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.is_away = !attention.is_present;
    if stopwatch.is_away {
        stopwatch.pause(attention.at);
    }
}

/// Runs the stopwatch while the player is at the board, from the game's first move on.
fn run_or_pause(
    (screens, state): (Res<Screens>, Res<State<GameState>>),
    (current, clock): (Res<CurrentGame>, Res<WallClock>),
    mut stopwatch: ResMut<Stopwatch>,
) {
    let is_playing = screens.is_empty() && *state == GameState::Playing;
    match is_playing && !stopwatch.is_away && !current.game().line().is_empty() {
        true => _ = stopwatch.running_since.get_or_insert_with(|| clock.now()),
        false if stopwatch.running_since.is_some() => stopwatch.pause(clock.now()),
        false => {}
    }
}
