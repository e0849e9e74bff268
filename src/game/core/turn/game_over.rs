//! The game-over state. It is checked against the board after each intent, so an undo or a new game leaves it again.

use bevy::prelude::*;

use super::{
    board_change::{BoardChange, Milestone},
    current::CurrentGame,
};
use crate::game::core::app::{AfterIntent, IntentSystems};

pub fn plugin(app: &mut App) {
    app.init_state::<GameState>()
        .add_systems(
            AfterIntent,
            (
                end_game.run_if(in_state(GameState::Playing)),
                reopen_game.run_if(in_state(GameState::Over)),
            )
                .chain()
                .in_set(IntentSystems::Judge),
        )
        .add_systems(OnEnter(GameState::Over), announce_end);
}

/// Whether the game in play has a move left.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameState {
    #[default]
    Playing,
    Over,
}

fn end_game(current: Res<CurrentGame>, mut state: ResMut<NextState<GameState>>) {
    if current.game().board().is_over() {
        state.set(GameState::Over);
    }
}

fn reopen_game(current: Res<CurrentGame>, mut state: ResMut<NextState<GameState>>) {
    if !current.game().board().is_over() {
        state.set(GameState::Playing);
    }
}

/// Writes the milestone if a move ended the game. Opening a game that ended long ago is no news.
fn announce_end(mut changes: MessageReader<BoardChange>, mut milestones: MessageWriter<Milestone>) {
    if let Some(BoardChange::Played(_)) = changes.read().last() {
        milestones.write(Milestone::GameOver);
    }
}
