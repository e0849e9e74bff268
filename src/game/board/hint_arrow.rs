//! The hint, drawn on the wall that the tiles should slide to.

use bevy::prelude::*;

use super::frame::ShownBoard;
use crate::game::{
    advice::Hint,
    schedule::FrameSystems,
    ui::{
        Icon, Icons, Style,
        layout::{node_at, towards},
        motion,
    },
};

/// The arrow's badge, along the wall and across it.
const BADGE: Vec2 = Vec2::new(64.0, 28.0);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_hint.in_set(FrameSystems::Draw));
}

#[derive(Component)]
#[require(Name::new("Hint"), GlobalZIndex(1))]
struct HintMark;

fn draw_hint(
    mut commands: Commands,
    style: Style,
    (hint, board): (Res<Hint>, Res<ShownBoard>),
    mut icons: Icons,
    old: Query<Entity, With<HintMark>>,
) {
    if !hint.is_changed() && !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let Hint::Shown(direction) = *hint else {
        return;
    };
    let (area, paint, way) = (
        style.layout.board,
        style.theme.highlight,
        towards(direction),
    );
    let grid = style.layout.grid(board.size());
    let wall = area.center() + way * (area.width() / 2.0 - 4.0);
    let pill = |size: Vec2| {
        let size = size.x * way.perp().abs() + size.y * way.abs();
        let node = Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            border_radius: BorderRadius::MAX,
            ..node_at(Rect::from_center_size(wall, size))
        };
        (
            HintMark,
            node,
            BackgroundColor(paint.fill),
            motion::settle_in(),
        )
    };
    commands.spawn(pill(vec2(area.width() - 2.0 * grid.board_radius(), 4.0)));
    let arrow = icons.node(Icon::Arrow, paint.ink);
    let turned = UiTransform::from_rotation(Rot2::from_sin_cos(way.y, way.x));
    commands
        .spawn((pill(BADGE), children![(arrow, turned)]))
        .insert(ZIndex(1));
}
