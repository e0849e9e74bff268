//! Draws the board's frame and its empty cells, and nudges the tiles when a move is blocked.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use crate::game::core::{
    app::FrameSystems,
    style::{Look, node_at, place_of, rect, shifted, towards, transform_tween},
    turn::BoardChange,
};

const NUDGE: Duration = Duration::from_millis(140);
const NUDGE_DISTANCE: f32 = 5.0;

pub fn plugin(app: &mut App) {
    let layer = (Name::new("Tiles"), Node::default(), ZIndex(1));
    let layer = app.world_mut().spawn(layer).id();
    app.insert_resource(TileLayer(layer))
        .add_systems(Update, (draw_frame, nudge).in_set(FrameSystems::Draw));
}

/// The parent of every tile.
#[derive(Resource)]
pub struct TileLayer(pub Entity);

#[derive(Component)]
#[require(Name::new("Board"))]
struct Frame;

fn draw_frame(
    mut commands: Commands,
    look: Look,
    layer: Res<TileLayer>,
    old: Query<Entity, With<Frame>>,
) {
    if !look.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let (area, grid, size) = (look.layout.board, look.layout.grid(), look.layout.size);
    commands.entity(layer.0).insert(node_at(area));
    let rounded = |area: Rect, radius: f32| Node {
        border_radius: BorderRadius::all(px(radius)),
        ..node_at(area)
    };
    let frame = rounded(area, grid.board_radius());
    let mut frame = commands.spawn((Frame, frame, BackgroundColor(look.theme.board)));
    for cell in 0..size.cells() {
        let area = rect(grid.corner(place_of(cell, size)), grid.tile, grid.tile);
        let fill = BackgroundColor(look.theme.cell);
        frame.with_child((rounded(area, grid.radius()), fill));
    }
}

fn nudge(
    mut commands: Commands,
    mut changes: MessageReader<BoardChange>,
    layer: Res<TileLayer>,
    moving: Query<(), With<TweenAnim>>,
) {
    for change in changes.read() {
        // A held key would otherwise restart the nudge before it shows.
        if let BoardChange::Blocked(direction) = *change
            && !moving.contains(layer.0)
        {
            let there_and_back = move |ratio: f32| {
                shifted(towards(direction) * NUDGE_DISTANCE * (ratio * PI).sin().max(0.0))
            };
            let tween = transform_tween(EaseFunction::SineOut, NUDGE, there_and_back);
            commands.entity(layer.0).insert(tween);
        }
    }
}
