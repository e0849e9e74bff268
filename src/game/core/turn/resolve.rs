//! The first step of a turn: slides and merges the tiles.
//!
//! All four directions use one rule, `rules::line::slide_left`. The rules read the board's lines in the
//! direction of the move, so that every slide is a slide to the left.

use bevy::prelude::*;

use super::{board_change::BoardChange, current::CurrentGame, game_over::GameState};
use crate::rules::{Board, Direction, Slide};

pub fn plugin(app: &mut App) {
    app.add_observer(resolve_move.run_if(in_state(GameState::Playing)));
}

/// Asks for a move in the game in play.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Move(pub Direction);

/// The tiles have slid, and the move still lacks its new tile.
#[derive(Event)]
pub struct Slid {
    pub before: Board,
    pub slide: Slide,
}

fn resolve_move(
    event: On<Move>,
    mut current: ResMut<CurrentGame>,
    mut changes: MessageWriter<BoardChange>,
    mut commands: Commands,
) {
    let (&Move(direction), before) = (event.event(), current.game.board());
    match current.game.slide(direction) {
        Some(slide) => commands.trigger(Slid { before, slide }),
        None => _ = changes.write(BoardChange::Blocked(direction)),
    }
}
