//! Turns each tile's [`Pose`] into a node: its colour and its number, and its place and scale on the screen.

use bevy::{prelude::*, ui::Val2};

use super::pose::Pose;
use crate::{
    game::core::{app::FrameSystems, style::Look},
    rules::board::WINNING_EXPONENT,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (paint_tiles, place_tiles)
            .chain()
            .in_set(FrameSystems::Place),
    );
}

/// The exponent that a tile's colour and text show.
#[derive(Component)]
struct Painted(u8);

fn paint_tiles(
    mut commands: Commands,
    look: Look,
    tiles: Query<(Entity, &Pose, Option<&Painted>)>,
) {
    let grid = look.layout.grid();
    for (entity, pose, painted) in &tiles {
        if !look.is_changed() && painted.is_some_and(|painted| painted.0 == pose.face) {
            continue;
        }
        let fill = look.theme.tile(pose.face).fill;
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
            .with_child(look.tile_number(pose.face, grid.tile));
        if pose.face >= WINNING_EXPONENT {
            let (glow, blur) = (fill.with_alpha(0.3), px(grid.tile * 0.08));
            tile.insert(BoxShadow::new(glow, px(0), px(0), px(0), blur));
        } else {
            tile.remove::<BoxShadow>();
        }
    }
}

/// Moves each node to its pose. A `UiTransform` does so without running layout or rounding to pixels.
fn place_tiles(look: Look, mut tiles: Query<(&Pose, &mut UiTransform), Without<TextColor>>) {
    let grid = look.layout.grid();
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
