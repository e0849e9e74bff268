//! What is drawn over the board: arrows on the walls that moves slide to, and the editor's ring.

use bevy::prelude::*;

use crate::{
    coach::Ranking,
    game::{
        advice::Hint,
        app::{FrameSystems, Screen},
        study::{Answer, Evaluation, Marked, Reviewing, Stage},
        ui::{
            Icon, Icons, Style,
            layout::{node_at, place_of, rect, towards},
            motion,
            theme::Paint,
        },
    },
    rules::Direction,
};

/// An arrow's badge, along the wall and across it.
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
    /// A sound move needs no better one beside it.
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

fn choose_marks(
    stage: Stage,
    hint: Res<Hint>,
    (evaluation, reviewing): (Res<Evaluation>, Option<Res<Reviewing>>),
    mut marks: ResMut<BoardMarks>,
) {
    let ranking = stage
        .question()
        .and_then(|question| evaluation.ranking(question));
    marks.set_if_neq(match (stage.holder(), ranking, *hint) {
        (None, _, Hint::Shown(best)) => BoardMarks {
            advised: Some(best.direction),
            ..default()
        },
        (Some(Screen::Editor), ..) => BoardMarks {
            chosen_cell: Some(stage.editor.cell),
            ..default()
        },
        (Some(Screen::Trying | Screen::Follow), Some(ranking), _) => {
            BoardMarks::comparing(ranking, stage.sandbox.and_then(|sandbox| sandbox.played()))
        }
        (Some(Screen::Follow), None, _) => BoardMarks {
            chosen_cell: stage.following.and_then(|following| following.open_cell()),
            ..default()
        },
        (Some(Screen::Analysis), Some(ranking), _) => {
            let (replay, reviewing) = (stage.replay.as_ref(), reviewing.as_ref());
            let played = replay.and_then(|replay| replay.record.game.next_move());
            match replay.zip(reviewing) {
                Some((replay, reviewing)) if reviewing.is_autoplay(replay.position()) => {
                    BoardMarks {
                        played: played.map(|direction| (direction, true)),
                        ..default()
                    }
                }
                _ => BoardMarks::comparing(ranking, played),
            }
        }
        (Some(Screen::Puzzle), Some(ranking), _)
            if let Some(practice) = &stage.practice
                && practice.marked == Some(Marked { is_right: false }) =>
        {
            let played = match practice.answer {
                Some(Answer::Slide(direction)) => Some(direction),
                _ => None,
            };
            BoardMarks::comparing(ranking, played)
        }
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
            (Mark, node, BackgroundColor(paint.fill), motion::settle_in())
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
