//! Notices the win and each larger tile after it, and keeps it on show until the player has had time to see it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    board_change::{BoardChange, Milestone},
    current::CurrentGame,
};
use crate::game::app::{AfterIntent, IntentSystems};

/// A move that comes sooner than this after the last belongs to the same flurry of keys.
const DELIBERATE_PAUSE: Duration = Duration::from_millis(1200);
/// The coach and a quick player never pause, so the celebration also ends after this many moves.
const LONGEST_FLURRY: u32 = 20;
/// In quick play the tiles never come to rest, so the merge counts as landed after this many moves.
const LONGEST_LANDING: u32 = 2;

pub fn plugin(app: &mut App) {
    app.add_observer(keep_going).add_observer(land).add_systems(
        AfterIntent,
        (end_celebration, detect_win)
            .chain()
            .before(IntentSystems::Judge),
    );
}

/// Exists while the win is on show. Moves still play meanwhile.
#[derive(Resource)]
pub struct Celebration {
    pub tile: u64,
    /// Nothing is shown or heard before this.
    pub has_landed: bool,
    last_move: Duration,
    moves: u32,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct KeepGoing;

/// The winning merge has been seen.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Landed;

fn land(
    _: On<Landed>,
    mut celebration: If<ResMut<Celebration>>,
    mut milestones: MessageWriter<Milestone>,
) {
    if !std::mem::replace(&mut celebration.has_landed, true) {
        milestones.write(Milestone::Made(celebration.tile));
    }
}

fn keep_going(_: On<KeepGoing>, mut commands: Commands) {
    commands.remove_resource::<Celebration>();
}

/// Begins the celebration of a new large tile. It goes by the game's peak, so winning again after an undo
/// is no news.
fn detect_win(mut current: ResMut<CurrentGame>, time: Res<Time<Real>>, mut commands: Commands) {
    if current.has_unsent_change()
        && let Some(tile) = current.note_progress()
    {
        commands.insert_resource(Celebration {
            tile,
            has_landed: false,
            last_move: time.elapsed(),
            moves: 0,
        });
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
    } else if celebration.moves >= LONGEST_LANDING {
        commands.trigger(Landed);
    }
}
