//! Decides which sound a frame makes, if any: the most important of its cues, unless play is too fast for it.

use super::synth::Cue;
use crate::{
    game::{features::settings::ActiveSettings, prelude::*},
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
    app.add_message::<Sound>()
        .add_message::<Chime>()
        .add_systems(
            Update,
            (sound_moves, sound_new_volume)
                .chain()
                .in_set(FrameSystems::Describe),
        );
}

/// A feature's request for a sound of its own.
#[derive(Message)]
pub struct Chime(pub Cue);

/// A sound for the platform to play.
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

/// The volume from 0 to 1. It is the square of the setting, since the ear is far from linear.
fn loudness(settings: &Settings) -> f32 {
    let share = f32::from(settings.volume.min(100)) / 100.0;
    if settings.muted { 0.0 } else { share * share }
}

fn sound_moves(
    mut changes: MessageReader<BoardChange>,
    mut milestones: MessageReader<Milestone>,
    mut chimes: MessageReader<Chime>,
    (settings, time): (Res<ActiveSettings>, Res<Time<Real>>),
    page: Res<Page>,
    mut lately: Local<Lately>,
    mut sounds: MessageWriter<Sound>,
) {
    let of_change = |change: &BoardChange| match change {
        BoardChange::Played(turn) | BoardChange::Slid(turn) => {
            let largest = turn.merges().into_iter().max();
            Some(largest.map_or(Cue::Slide, Cue::Merge))
        }
        BoardChange::Undone(_) => Some(Cue::Slide),
        BoardChange::Blocked(_) => Some(Cue::Blocked),
        BoardChange::Replaced(_) | BoardChange::Jumped(_) => None,
    };
    let of_milestone = |milestone: &Milestone| match milestone {
        Milestone::Made(_) => Cue::Win,
        Milestone::GameOver => Cue::GameOver,
    };

    let cues = changes
        .read()
        .filter_map(of_change)
        .chain(milestones.read().map(of_milestone))
        .chain(chimes.read().map(|chime| chime.0));
    let Some(cue) = cues.max() else {
        return;
    };
    let now = time.elapsed();
    let is_fast = lately
        .change
        .replace(now)
        .is_some_and(|last| now - last < FAST_PLAY);

    let (least, rest, share) = match (page.plays_itself, is_fast) {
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
