//! How a tile looks, and where its pose puts it.

use bevy::{prelude::*, ui::Val2};

use super::{
    board::ShownBoard,
    motion::despawn_finished,
    style::{Label, Style, size_to_fit},
    tiles::Pose,
};
use crate::{
    app::FrameSystems,
    rules::{board::WINNING_EXPONENT, line::tile_value},
};

/// Under this size, in units, a long number gives way to a short form such as 128K.
const SMALLEST_LEGIBLE: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (paint_tiles, place_tiles)
            .chain()
            .after(despawn_finished)
            .in_set(FrameSystems::Place),
    );
}

/// The exponent that a tile's colour and text show.
#[derive(Component)]
struct Painted(u8);

/// The number for a tile whose side is `side`, at a size that fits.
pub fn tile_label(style: &Style, exponent: u8, side: f32) -> (Label, TextLayout) {
    let fit = |text: &str| size_to_fit(text, side * 0.82, side * 0.46);
    let mut text = tile_value(exponent).to_string();
    if exponent >= 20 || (exponent >= 10 && fit(&text) < SMALLEST_LEGIBLE) {
        let prefix = ['K', 'M', 'G', 'T', 'P', 'E'][usize::from(exponent / 10 - 1)];
        text = format!("{}{prefix}", 1 << (exponent % 10));
    }
    let (size, ink) = (fit(&text), style.theme.tile(exponent).ink);
    (style.bold(text, size, ink), TextLayout::no_wrap())
}

fn paint_tiles(
    mut commands: Commands,
    style: Style,
    board: Res<ShownBoard>,
    tiles: Query<(Entity, &Pose, Option<&Painted>)>,
) {
    let grid = style.layout.grid(board.size());
    for (entity, pose, painted) in &tiles {
        if !style.is_changed() && painted.is_some_and(|painted| painted.0 == pose.face) {
            continue;
        }
        let fill = style.theme.tile(pose.face).fill;
        let lip = fill.to_srgba().mix(&Srgba::BLACK, 0.2);
        let node = Node {
            position_type: PositionType::Absolute,
            width: px(grid.tile),
            height: px(grid.tile),
            border: UiRect::bottom(px(grid.tile * 0.05)),
            border_radius: BorderRadius::all(px(grid.radius())),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        };
        let mut tile = commands.entity(entity);
        tile.despawn_children()
            .insert((Painted(pose.face), node))
            .insert((BackgroundColor(fill), BorderColor::all(lip)))
            .with_child(tile_label(&style, pose.face, grid.tile));
        if pose.face >= WINNING_EXPONENT {
            let (glow, blur) = (fill.with_alpha(0.3), px(grid.tile * 0.08));
            tile.insert(BoxShadow::new(glow, px(0), px(0), px(0), blur));
        } else {
            tile.remove::<BoxShadow>();
        }
    }
}

/// `UiTransform` moves a node without running layout, and without rounding to pixels.
fn place_tiles(style: Style, board: Res<ShownBoard>, mut tiles: Query<(&Pose, &mut UiTransform)>) {
    let grid = style.layout.grid(board.size());
    for (pose, mut transform) in &mut tiles {
        let corner = grid.corner(pose.place);
        transform.set_if_neq(UiTransform {
            translation: Val2::px(corner.x, corner.y),
            // A transform of scale 0 has no inverse.
            scale: Vec2::splat(pose.scale.max(0.001)),
            ..default()
        });
    }
}
