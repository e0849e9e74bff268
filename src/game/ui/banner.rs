//! Draws the notice, over the header.

use bevy::prelude::*;

use super::{
    motion,
    style::{SMALL, Style},
};
use crate::game::{notice::Notice, schedule::FrameSystems};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_banner.in_set(FrameSystems::Draw));
}

#[derive(Component)]
#[require(Name::new("Notice"), GlobalZIndex(3))]
struct Banner;

fn draw_banner(
    mut commands: Commands,
    style: Style,
    notice: Res<Notice>,
    old: Query<Entity, With<Banner>>,
) {
    if !notice.is_changed() && !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let Some(phrase) = notice.phrase() else {
        return;
    };
    let (header, paint) = (style.layout.header, style.theme.highlight);
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(header.min.x),
        top: px((header.min.y - 64.0).max(6.0)),
        width: px(header.width()),
        min_height: px(56),
        padding: UiRect::axes(px(14), px(8)),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(14)),
        ..default()
    };
    let text = (
        style.bold(phrase, SMALL, paint.ink),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
    );
    commands.spawn((
        Banner,
        node,
        BackgroundColor(paint.fill),
        motion::settle_in(),
        children![text],
    ));
}
