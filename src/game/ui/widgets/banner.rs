//! Draws the notice, clear of Back, the title, the scores and the board in play.

use bevy::prelude::*;

use crate::game::{
    app::{FrameSystems, Notice},
    ui::{
        icon::{Icon, Icons},
        layout::{Layout, node_at},
        motion,
        page::{Page, PageKind},
        style::{SMALL, Style},
    },
};

/// Room for two lines.
const HEIGHT: f32 = 44.0;
const WIDEST: f32 = 452.0;
const MARGIN: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_banner.in_set(FrameSystems::Draw));
}

#[derive(Component)]
#[require(Name::new("Notice"), GlobalZIndex(3))]
struct Banner;

/// The banner stands on the bottom of this area, and grows upwards.
fn area_for(layout: &Layout, kind: PageKind) -> Rect {
    let (window, board, dock) = (layout.window, layout.board, layout.dock);
    let at_foot = |left: f32, right: f32| Rect::new(left, 0.0, right, window.y - MARGIN);
    match kind {
        PageKind::Sheet => {
            let side = ((window.x - WIDEST) / 2.0).max(MARGIN);
            at_foot(side, window.x - side)
        }
        _ if layout.is_wide || kind == PageKind::Study => dock,
        _ if window.y - board.max.y >= HEIGHT + 2.0 * MARGIN => at_foot(dock.min.x, dock.max.x),
        _ => dock,
    }
}

fn draw_banner(
    mut commands: Commands,
    style: Style,
    (notice, page): (Res<Notice>, Res<Page>),
    mut icons: Icons,
    mut drawn_for: Local<Option<PageKind>>,
    old: Query<Entity, With<Banner>>,
) {
    let is_same_kind = drawn_for.replace(page.kind) == Some(page.kind);
    if is_same_kind && !notice.is_changed() && !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let Some(phrase) = notice.phrase() else {
        return;
    };
    let (paint, icon) = match notice.is_problem {
        true => (style.theme.warning(), Icon::Alarm),
        false => (style.theme.approval(), Icon::Tick),
    };
    let place = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::End,
        ..node_at(area_for(&style.layout, page.kind))
    };
    let node = Node {
        min_height: px(HEIGHT),
        flex_shrink: 0.0,
        padding: UiRect::axes(px(10), px(4)),
        column_gap: px(8),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(12)),
        ..default()
    };
    let text = (
        style.bold(phrase, SMALL, paint.ink),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
    );
    let words = Node {
        flex_direction: FlexDirection::Column,
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        ..default()
    };
    let content = children![icons.node(icon, paint.ink), (words, children![text])];
    let banner = (
        Name::new("Banner"),
        node,
        BackgroundColor(paint.fill),
        motion::settle_in(),
        content,
    );
    commands.spawn((Banner, place, children![banner]));
}
