//! A playable, animated 2048 from the core alone. The arrows or a swipe slide, U undoes, and N starts again.

use bevy::prelude::*;
use twenty48::game::core::{
    CurrentGame, FrameSystems, GameState, Look, bevy_plugins, core_plugin, node_at,
};

fn main() -> AppExit {
    App::new()
        .add_plugins((bevy_plugins(WindowPlugin::default()), core_plugin))
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn(Status))
        .add_systems(Update, write_status.in_set(FrameSystems::Draw))
        .run()
}

/// The text above the board.
#[derive(Component)]
struct Status;

fn write_status(
    (current, state): (Res<CurrentGame>, Res<State<GameState>>),
    status: Single<Entity, With<Status>>,
    look: Look,
    mut commands: Commands,
) {
    if current.is_changed() || look.is_changed() {
        let score = current.game().score();
        let words = match state.get() {
            GameState::Playing => format!("{score} points"),
            GameState::Over => format!("Game over with {score} points. N starts again."),
        };
        let text = look.text(words, FontWeight::BOLD, 24.0, look.theme.ink);
        let place = node_at(look.layout.header);
        commands.entity(*status).insert((text, place));
    }
}
