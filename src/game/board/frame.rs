//! The board's frame and empty cells, and the layer that holds the tiles.

use std::{f32::consts::PI, time::Duration};

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use crate::{
    game::{
        app::FrameSystems,
        turn::{BoardChange, CurrentGame},
        ui::{
            BoardSize, Style,
            layout::{node_at, place_of, rect, towards},
            motion,
        },
    },
    rules::Board,
};

const NUDGE: Duration = Duration::from_millis(140);
const NUDGE_DISTANCE: f32 = 5.0;

pub fn plugin(app: &mut App) {
    let board = app.world().resource::<CurrentGame>().game().board();
    let layer = (app
        .world_mut()
        .spawn((Name::new("Tiles"), Node::default(), ZIndex(1))))
    .id();
    app.insert_resource(TileLayer(layer))
        .insert_resource(ShownBoard(board))
        .add_systems(
            Update,
            follow_board
                .after(FrameSystems::Save)
                .before(FrameSystems::Measure),
        )
        .add_systems(Update, (draw_frame, nudge).in_set(FrameSystems::Draw));
}

/// The parent of every tile.
#[derive(Resource)]
pub struct TileLayer(pub Entity);

/// The board that the tiles show, or are on their way to.
#[derive(Resource, Deref, PartialEq)]
pub struct ShownBoard(Board);

#[derive(Component)]
#[require(Name::new("Board"))]
struct Frame;

fn follow_board(
    mut changes: MessageReader<BoardChange>,
    mut shown: ResMut<ShownBoard>,
    mut size: ResMut<BoardSize>,
) {
    if let Some(board) = changes.read().filter_map(BoardChange::board).last() {
        shown.0 = board;
    }
    size.0 = shown.dimensions();
}

fn draw_frame(
    mut commands: Commands,
    style: Style,
    layer: Res<TileLayer>,
    old: Query<Entity, With<Frame>>,
) {
    if !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let (area, grid, size) = (style.layout.board, style.layout.grid(), style.layout.size);
    commands.entity(layer.0).insert(node_at(area));
    let rounded = |area: Rect, radius: f32| Node {
        border_radius: BorderRadius::all(px(radius)),
        ..node_at(area)
    };
    let frame = rounded(area, grid.board_radius());
    let mut frame = commands.spawn((Frame, frame, BackgroundColor(style.theme.board)));
    for cell in 0..size.cells() {
        let area = rect(grid.corner(place_of(cell, size)), grid.tile, grid.tile);
        let fill = BackgroundColor(style.theme.cell);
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
                motion::shifted(towards(direction) * NUDGE_DISTANCE * (ratio * PI).sin().max(0.0))
            };
            let tween = motion::transform(EaseFunction::SineOut, NUDGE, there_and_back);
            commands.entity(layer.0).insert(tween);
        }
    }
}
