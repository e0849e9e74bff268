//! Decides which sound a frame makes, if any.

use std::time::Duration;

use bevy::prelude::*;

use super::synth::Cue;
use crate::{
    game::{
        app::{FrameSystems, Mode},
        settings::ActiveSettings,
        study::{Marked, Replay},
        turn::{BoardChange, Milestone},
    },
    storage::Settings,
};

/// The least time between two sounds of play.
const REST: Duration = Duration::from_millis(90);
/// Moves closer than this are fast play: slides fall silent, and merges are softer.
const FAST_PLAY: Duration = Duration::from_millis(170);
/// While the game plays itself, only merges into 64 and above are heard, this far apart.
const NOTABLE_MERGE: Cue = Cue::Merge(6);
const UNATTENDED_REST: Duration = Duration::from_millis(350);

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(
        Update,
        (sound_moves, sound_new_volume)
            .chain()
            .in_set(FrameSystems::Describe),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub cue: Cue,
    /// The volume, from 0 to 1.
    pub volume: f32,
}

/// When the board last changed, and when a sound last played.
#[derive(Default)]
struct Lately {
    change: Option<Duration>,
    sound: Option<Duration>,
}

/// Squared, since the ear is far from linear.
fn loudness(settings: &Settings) -> f32 {
    let share = f32::from(settings.volume.min(100)) / 100.0;
    if settings.muted { 0.0 } else { share * share }
}

fn sound_moves(
    mut changes: MessageReader<BoardChange>,
    mut milestones: MessageReader<Milestone>,
    mut answers: MessageReader<Marked>,
    (settings, time): (Res<ActiveSettings>, Res<Time<Real>>),
    (mode, replay): (Res<State<Mode>>, Option<Res<Replay>>),
    mut lately: Local<Lately>,
    mut sounds: MessageWriter<Sound>,
) {
    let of_change = |change: &BoardChange| match change {
        BoardChange::Played(turn) | BoardChange::Slid(turn) => Some(
            turn.merges()
                .into_iter()
                .max()
                .map_or(Cue::Slide, Cue::Merge),
        ),
        BoardChange::Undone(_) => Some(Cue::Slide),
        BoardChange::Blocked(_) => Some(Cue::Blocked),
        BoardChange::Replaced(_) | BoardChange::Jumped(_) => None,
    };
    let of_milestone = |milestone: &Milestone| match milestone {
        Milestone::Made(_) => Cue::Win,
        Milestone::GameOver => Cue::GameOver,
    };
    let of_answer = |marked: &Marked| match marked.is_right {
        true => Cue::RightAnswer,
        false => Cue::WrongAnswer,
    };
    let cues = changes
        .read()
        .filter_map(of_change)
        .chain(milestones.read().map(of_milestone))
        .chain(answers.read().map(of_answer));
    let Some(cue) = cues.max() else {
        return;
    };
    let now = time.elapsed();
    let is_fast = lately
        .change
        .replace(now)
        .is_some_and(|last| now - last < FAST_PLAY);
    let is_unattended = *mode == Mode::Autoplay || replay.is_some_and(|replay| replay.is_playing);
    let (least, rest, share) = match (is_unattended, is_fast) {
        _ if cue >= Cue::WrongAnswer => (cue, Duration::ZERO, 1.0),
        (true, _) => (NOTABLE_MERGE, UNATTENDED_REST, 0.6),
        (false, true) => (Cue::Merge(0), REST, 0.6),
        (false, false) => (Cue::Blocked, REST, 1.0),
    };
    let volume = loudness(&settings) * share;
    if cue >= least && lately.sound.is_none_or(|last| now - last >= rest) && volume > 0.0 {
        lately.sound = Some(now);
        sounds.write(Sound { cue, volume });
    }
}

/// A new volume is heard at once.
fn sound_new_volume(
    settings: Res<ActiveSettings>,
    mut last: Local<Option<f32>>,
    mut sounds: MessageWriter<Sound>,
) {
    let volume = loudness(&settings);
    if last.replace(volume).is_some_and(|last| last != volume) && volume > 0.0 {
        sounds.write(Sound {
            cue: NOTABLE_MERGE,
            volume,
        });
    }
}
