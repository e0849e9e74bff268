//! Notices the win, and each larger tile after it.
//!
//! A win inserts the [`Celebration`] resource. It stays through a flurry of quick keys, so that the player
//! has time to see it, and goes with the first deliberate move.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    board_change::{BoardChange, Milestone},
    current::CurrentGame,
};
use crate::{
    game::core::app::{AfterIntent, IntentSystems},
    rules::line::tile_value,
};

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

/// A resource that exists while the win is on show. Moves still play meanwhile.
#[derive(Resource)]
pub struct Celebration {
    pub tile: u64,
    /// Whether the winning merge has finished its tween. The win is not shown or heard before that.
    pub has_landed: bool,
    last_move: Duration,
    moves: u32,
}

/// Ends the celebration.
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

/// Begins the celebration of a new large tile. Making the same tile again after an undo is no news.
fn detect_win(mut current: ResMut<CurrentGame>, time: Res<Time<Real>>, mut commands: Commands) {
    let tile = tile_value(current.game.board().highest());
    if tile >= current.next_win {
        current.next_win = tile + 1;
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
