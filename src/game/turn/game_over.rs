//! The game-over state. It follows the board, so an undo or another game leaves it again.

use bevy::prelude::*;

use super::{
    board_change::{BoardChange, Milestone},
    current::CurrentGame,
};
use crate::game::app::{AfterIntent, IntentSystems};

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

/// Opening a game that ended long ago is no news.
fn announce_end(mut changes: MessageReader<BoardChange>, mut milestones: MessageWriter<Milestone>) {
    if let Some(BoardChange::Played(_)) = changes.read().last() {
        milestones.write(Milestone::GameOver);
    }
}
