//! Notices the win, and keeps it on show until the player has had time to see it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    board_change::{BoardChange, Milestone},
    current::CurrentGame,
};
use crate::game::schedule::{AfterIntent, IntentSystems};

/// A move that comes sooner than this after the last belongs to the same flurry of keys.
const DELIBERATE_PAUSE: Duration = Duration::from_millis(1200);
/// The coach and a quick player never pause, so the celebration also ends after this many moves.
const LONGEST_FLURRY: u32 = 20;

pub fn plugin(app: &mut App) {
    app.add_observer(keep_going).add_systems(
        AfterIntent,
        (end_celebration, detect_win)
            .chain()
            .before(IntentSystems::Judge),
    );
}

/// Exists while the win is on show. Moves still play meanwhile.
#[derive(Resource)]
pub struct Celebration {
    last_move: Duration,
    moves: u32,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct KeepGoing;

fn keep_going(_: On<KeepGoing>, mut commands: Commands) {
    commands.remove_resource::<Celebration>();
}

/// It goes by the game's peak, so winning again after an undo is no news.
fn detect_win(
    mut current: ResMut<CurrentGame>,
    time: Res<Time<Real>>,
    mut milestones: MessageWriter<Milestone>,
    mut commands: Commands,
) {
    if current.has_unsent_change() && current.note_progress() {
        commands.insert_resource(Celebration {
            last_move: time.elapsed(),
            moves: 0,
        });
        milestones.write(Milestone::Won);
    }
}

fn end_celebration(
    mut changes: MessageReader<BoardChange>,
    time: Res<Time<Real>>,
    celebration: Option<ResMut<Celebration>>,
    mut commands: Commands,
) {
    let (Some(change), Some(mut celebration)) = (changes.read().last(), celebration) else {
        return;
    };
    let pause = time.elapsed() - std::mem::replace(&mut celebration.last_move, time.elapsed());
    celebration.moves += 1;
    let is_move = matches!(change, BoardChange::Played(_) | BoardChange::Blocked(_));
    if !is_move || pause >= DELIBERATE_PAUSE || celebration.moves >= LONGEST_FLURRY {
        commands.trigger(KeepGoing);
    }
}
