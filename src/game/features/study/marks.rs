//! Draws over the board: arrows on the walls that moves slide to, and a ring around a chosen cell.

use super::{
    borrowing::{Marking, StudiedBoard},
    evaluation::Evaluation,
};
use crate::{coach::Ranking, game::prelude::*};

/// The size of an arrow's badge, along the wall and across it.
const BADGE: Vec2 = Vec2::new(64.0, 26.0);

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardMarks>()
        .add_systems(Update, choose_marks.in_set(FrameSystems::Describe))
        .add_systems(Update, draw_marks.in_set(FrameSystems::Draw));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardMarks {
    pub advised: Option<Direction>,
    /// The move that was played, and whether it was sound.
    pub played: Option<(Direction, bool)>,
    pub chosen_cell: Option<usize>,
}

#[derive(Component)]
#[require(Name::new("Board mark"), GlobalZIndex(1))]
struct Mark;

impl BoardMarks {
    /// The marks for a move and the best move. A sound move needs no better one beside it.
    fn comparing(ranking: &Ranking, played: Option<Direction>) -> Self {
        let played = played.and_then(|direction| ranking.of(direction));
        let is_sound = played.is_some_and(|played| played.grade.is_sound());
        Self {
            advised: ranking
                .best()
                .map(|best| best.direction)
                .filter(|_| !is_sound),
            played: played.map(|played| (played.direction, is_sound)),
            chosen_cell: None,
        }
    }
}

/// Marks a borrowed board, and clears the marks when it is given back.
pub fn choose_marks(
    studied: Res<StudiedBoard>,
    evaluation: Res<Evaluation>,
    mut marks: ResMut<BoardMarks>,
) {
    if studied.is_none() && !studied.is_changed() {
        return;
    }
    let ranking = studied
        .question()
        .and_then(|question| evaluation.ranking(question));
    marks.set_if_neq(match (studied.map(|studied| studied.marking), ranking) {
        (Some(Marking::Cell(cell)), _) => BoardMarks {
            chosen_cell: Some(cell),
            ..default()
        },
        (Some(Marking::Compared(played)), Some(ranking)) => BoardMarks::comparing(ranking, played),
        (Some(Marking::Approved(played)), Some(_)) => BoardMarks {
            played: Some((played, true)),
            ..default()
        },
        _ => default(),
    });
}

fn draw_marks(
    mut commands: Commands,
    style: Style,
    marks: Res<BoardMarks>,
    mut icons: Icons,
    old: Query<Entity, With<Mark>>,
) {
    if !marks.is_changed() && !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let (area, grid, theme) = (style.layout.board, style.layout.grid(), &style.theme);
    let mut arrow = |direction: Direction, paint: Paint, sign: Option<Icon>| {
        let way = towards(direction);
        let wall = area.center() + way * (area.half_size() - 6.0);
        let length = area.size().dot(way.perp().abs());
        let pill = |size: Vec2| {
            let size = size.x * way.perp().abs() + size.y * way.abs();
            let node = Node {
                flex_direction: if way.x == 0.0 {
                    FlexDirection::Row
                } else {
                    FlexDirection::Column
                },
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                border_radius: BorderRadius::MAX,
                ..node_at(Rect::from_center_size(wall, size))
            };
            (Mark, node, BackgroundColor(paint.fill), settle_in())
        };
        commands.spawn(pill(vec2(length - 2.0 * grid.board_radius(), 4.0)));
        let mut badge = commands.spawn((pill(BADGE), ZIndex(1)));
        for icon in [Icon::Arrow(direction)].into_iter().chain(sign) {
            badge.with_child(icons.node(icon, paint.ink));
        }
    };
    // The signs say what the colours do, for those who cannot tell them apart.
    match marks.played {
        Some((direction, true)) => arrow(direction, theme.approval(), Some(Icon::Tick)),
        Some((direction, false)) => arrow(direction, theme.warning(), Some(Icon::Close)),
        None => {}
    }
    if let Some(direction) = marks.advised {
        arrow(direction, theme.highlight, marks.played.map(|_| Icon::Tick));
    }
    if let Some(cell) = marks.chosen_cell {
        let corner = area.min + grid.corner(place_of(cell, style.layout.size));
        let ring = Node {
            border: UiRect::all(px(3)),
            border_radius: BorderRadius::all(px(grid.radius() + 4.0)),
            ..node_at(rect(corner, grid.tile, grid.tile).inflate(4.0))
        };
        commands.spawn((Mark, ring, BorderColor::all(theme.highlight.fill)));
    }
}
