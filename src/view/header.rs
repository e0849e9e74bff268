//! The title, the score and the best score.

use bevy::prelude::*;

use super::{
    layout::node_at,
    motion::{self, Fleeting},
    style::{Style, size_to_fit},
};
use crate::{app::FrameSystems, turn::BoardChange, words};

const BOX_HEIGHT: f32 = 52.0;
const GAP: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scoreboard>().add_systems(
        Update,
        (draw_header, write_figures, float_points)
            .chain()
            .in_set(FrameSystems::Draw),
    );
}

/// The caption and the number in each of the two boxes.
#[derive(Resource, Default, PartialEq)]
pub struct Scoreboard(pub [(&'static str, u64); 2]);

#[derive(Component)]
struct Header;

/// The text of one box, by its index.
#[derive(Component)]
enum Figure {
    Caption(usize),
    Number(usize),
}

#[derive(Component)]
struct FloatingPoints;

/// Fixed, so that nothing shifts when a score gains a digit.
fn box_width(style: &Style) -> f32 {
    let width = style.layout.header.width();
    match style.layout.is_wide {
        true => (width - GAP) / 2.0,
        false => (width * 0.28).min(112.0),
    }
}

fn draw_header(mut commands: Commands, style: Style, old: Query<Entity, With<Header>>) {
    if !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let (area, theme) = (style.layout.header, &style.theme);
    let title_size = match style.layout.is_wide {
        true => (area.height() - BOX_HEIGHT) * 0.86,
        false => (area.width() * 0.145).min(52.0),
    };
    let score_box = |index: usize| {
        let from_right = (1 - index) as f32 * (box_width(&style) + GAP);
        let node = Node {
            position_type: PositionType::Absolute,
            right: px(from_right),
            bottom: px(0),
            width: px(box_width(&style)),
            height: px(BOX_HEIGHT),
            padding: UiRect::top(px(7)),
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Center,
            border_radius: BorderRadius::all(px(12)),
            ..default()
        };
        let caption = (Figure::Caption(index), Text::default());
        let number = (
            Figure::Number(index),
            Text::default(),
            TextLayout::no_wrap(),
        );
        let fill = BackgroundColor(theme.surface.fill);
        (node, fill, children![caption, number])
    };
    let title_place = Node {
        align_self: match style.layout.is_wide {
            true => AlignSelf::Start,
            false => AlignSelf::Center,
        },
        bottom: px(if style.layout.is_wide { 8 } else { 1 }),
        ..default()
    };
    let title = (title_place, style.bold(words::TITLE, title_size, theme.ink));
    commands.spawn((
        Header,
        node_at(area),
        children![title, score_box(0), score_box(1)],
    ));
}

fn write_figures(
    mut commands: Commands,
    style: Style,
    scoreboard: Res<Scoreboard>,
    figures: Query<(Entity, &Figure, &Text)>,
) {
    for (entity, figure, text) in &figures {
        let label = match *figure {
            Figure::Caption(index) => {
                style.bold(scoreboard.0[index].0, 11.0, style.theme.quiet_ink)
            }
            Figure::Number(index) => {
                let number = words::number(scoreboard.0[index].1);
                let size = size_to_fit(&number, box_width(&style) - 10.0, 21.0);
                style.bold(number, size, style.theme.surface.ink)
            }
        };
        if label.0 != *text {
            commands.entity(entity).insert(label);
        }
    }
}

fn float_points(
    mut commands: Commands,
    style: Style,
    mut changes: MessageReader<BoardChange>,
    earlier: Query<Entity, With<FloatingPoints>>,
) {
    let points = |change: &BoardChange| match change {
        BoardChange::Played(turn) => turn.slide.points,
        _ => 0,
    };
    let points: u64 = changes.read().map(points).sum();
    if points == 0 {
        return;
    }
    // In fast play they would pile up unreadably.
    earlier
        .iter()
        .for_each(|old| commands.entity(old).despawn());
    let (area, width) = (style.layout.header, box_width(&style));
    let left = area.max.x - 2.0 * width - GAP;
    let top = area.max.y - BOX_HEIGHT;
    let text = words::points_won(words::number(points));
    commands.spawn((
        (FloatingPoints, Fleeting, GlobalZIndex(1)),
        node_at(Rect::new(left, top, left + width, top + 22.0)),
        style.bold(text, 17.0, style.theme.accent.fill),
        TextLayout::new(Justify::Center, LineBreak::WordBoundary),
        motion::float_up(top.clamp(8.0, 30.0)),
    ));
}
