//! Draws the title, the two score boxes, and the points that a move has won.

use bevy::prelude::*;

use super::scoreboard::Scoreboard;
use crate::{
    game::{
        app::FrameSystems,
        turn::BoardChange,
        ui::{
            Block, HEADING, HEADLINE, Page, PageKind, Style, TINY,
            layout::{HEADER_HEIGHT, SCORE_BOX_GAP, node_at},
            motion::{self, Fleeting},
        },
    },
    text::words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            draw_header,
            write_figures,
            make_way_for_alert,
            float_points,
            make_way_for_points,
        )
            .chain()
            .in_set(FrameSystems::Draw),
    );
}

#[derive(Component)]
#[require(Name::new("Header"))]
struct Header;

#[derive(Component)]
struct Title;

/// One of the two texts of a score box, by the box's place from the left.
#[derive(Component)]
#[require(Text, TextLayout::no_wrap())]
enum BoxText {
    Caption(usize),
    Number(usize),
}

#[derive(Component)]
#[require(Name::new("Points won"), Fleeting, GlobalZIndex(1))]
struct FloatingPoints;

fn draw_header(
    mut commands: Commands,
    style: Style,
    page: Res<Page>,
    old: Query<Entity, With<Header>>,
) {
    if !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    // A study has its title bar here, and a layout of its own, so this runs again when it ends.
    if page.kind == PageKind::Study {
        return;
    }
    let (layout, theme) = (&style.layout, &style.theme);
    let score_box = |place: usize| {
        let node = Node {
            position_type: PositionType::Absolute,
            right: px((1 - place) as f32 * (layout.score_box_width() + SCORE_BOX_GAP)),
            bottom: px(0),
            width: px(layout.score_box_width()),
            height: px(HEADER_HEIGHT),
            padding: UiRect::top(px(7)),
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Center,
            border_radius: BorderRadius::all(px(12)),
            ..default()
        };
        (
            node,
            BackgroundColor(theme.surface.fill),
            children![BoxText::Caption(place), BoxText::Number(place)],
        )
    };
    let title_place = Node {
        align_self: if layout.is_wide {
            AlignSelf::Start
        } else {
            AlignSelf::Center
        },
        bottom: px(if layout.is_wide { 8 } else { 1 }),
        ..default()
    };
    let title = (
        Title,
        title_place,
        style.bold(&words::TITLE, layout.title_size(), theme.ink),
    );
    commands.spawn((
        Header,
        node_at(layout.header),
        children![title, score_box(0), score_box(1)],
    ));
}

fn write_figures(
    mut commands: Commands,
    style: Style,
    scoreboard: Res<Scoreboard>,
    texts: Query<(Entity, &BoxText, &Text)>,
) {
    if !scoreboard.is_changed() && !style.is_changed() {
        return;
    }
    let (figures, room) = (scoreboard.figures(), style.layout.score_box_width() - 10.0);
    for (entity, kind, text) in &texts {
        let label = match *kind {
            BoxText::Caption(place) => {
                style.bold(&figures[place].caption, TINY, style.theme.quiet_ink)
            }
            BoxText::Number(place) => style.number(
                &figures[place].value,
                room,
                HEADLINE,
                style.theme.surface.ink,
            ),
        };
        if label.text != *text {
            commands.entity(entity).insert(label);
        }
    }
}

fn make_way_for_alert(page: Res<Page>, mut title: Single<&mut Visibility, With<Title>>) {
    let has_alert = page
        .blocks
        .iter()
        .any(|block| matches!(block, Block::Alert(_)));
    title.set_if_neq(if has_alert {
        Visibility::Hidden
    } else {
        Visibility::Inherited
    });
}

/// The points rise from the place of the score's caption.
fn make_way_for_points(
    points: Query<(), With<FloatingPoints>>,
    mut texts: Query<(&BoxText, &mut Visibility)>,
) {
    for (text, mut visibility) in &mut texts {
        visibility.set_if_neq(match text {
            BoxText::Caption(0) if !points.is_empty() => Visibility::Hidden,
            _ => Visibility::Inherited,
        });
    }
}

fn float_points(
    mut commands: Commands,
    style: Style,
    page: Res<Page>,
    mut changes: MessageReader<BoardChange>,
    earlier: Query<Entity, With<FloatingPoints>>,
) {
    let points_of = |change: &BoardChange| match change {
        BoardChange::Played(turn) => turn.slide.points,
        _ => 0,
    };
    let points: u64 = changes.read().map(points_of).sum();
    if points == 0 || page.kind == PageKind::Study {
        return;
    }
    // In fast play they would pile up unreadably.
    earlier
        .iter()
        .for_each(|old| commands.entity(old).despawn());
    let (area, width) = (style.layout.header, style.layout.score_box_width());
    let (left, top) = (
        area.max.x - 2.0 * width - SCORE_BOX_GAP,
        area.max.y - HEADER_HEIGHT,
    );
    commands.spawn((
        FloatingPoints,
        node_at(Rect::new(left, top, left + width, top + 22.0)),
        style.bold(&words::points_won(points), HEADING, style.theme.accent.fill),
        TextLayout::new(Justify::Center, LineBreak::WordBoundary),
        motion::float_up(if style.layout.is_wide {
            6.0
        } else {
            top.clamp(6.0, 22.0)
        }),
    ));
}
