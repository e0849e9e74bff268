//! Draws the title, the two score boxes, and the points that a move has won.
//!
//! The boxes show the [`Scoreboard`] resource, which a feature fills.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    page::{Block, Captioned, Page, PageKind},
    style::{HEADING, HEADLINE, Style, TINY},
    widgets::shape::*,
};
use crate::{game::core::*, text::words};

const FLOAT: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    let header = (draw_header, write_scores, make_way_for_page).chain();
    let draw = (header, float_points, make_way_for_points);
    let best = Captioned::new(words::BEST, 0u64);
    app.insert_resource(Scoreboard { score: 0, best })
        .add_systems(Update, draw.chain().in_set(FrameSystems::Draw))
        .add_systems(Update, fade_floating_text.in_set(FrameSystems::Place));
}

/// The score, and the number that is shown beside it.
#[derive(Resource, PartialEq)]
pub struct Scoreboard {
    pub score: u64,
    pub best: Captioned,
}

impl Scoreboard {
    pub fn numbers(&self) -> [Captioned; 2] {
        [Captioned::new(words::SCORE, self.score), self.best.clone()]
    }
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
#[require(Name::new("Points won"), DespawnAfterTween, GlobalZIndex(1))]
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
    let width = layout.score_box_width();
    let score_box = |place: usize| {
        let node = Node {
            right: px((1 - place) as f32 * (width + SCORE_BOX_GAP)),
            bottom: px(0),
            padding: UiRect::top(px(7)),
            align_items: AlignItems::Center,
            ..column(0.0).absolute().sized(px(width), px(HEADER_HEIGHT))
        };
        let texts = children![BoxText::Caption(place), BoxText::Number(place)];
        (
            node.rounded(RADIUS),
            BackgroundColor(theme.surface.fill),
            texts,
        )
    };
    let title_place = node().with(|it| {
        (it.align_self, it.bottom) = match layout.is_wide {
            true => (AlignSelf::Start, px(8)),
            false => (AlignSelf::Center, px(1)),
        }
    });
    let title = style.bold(&words::TITLE, layout.title_size(), theme.ink);
    let parts = children![(Title, title_place, title), score_box(0), score_box(1)];
    commands.spawn((Header, node_at(layout.header), parts));
}

fn write_scores(
    mut commands: Commands,
    style: Style,
    scoreboard: Res<Scoreboard>,
    texts: Query<(Entity, &BoxText, &Text)>,
) {
    if !scoreboard.is_changed() && !style.is_changed() {
        return;
    }
    let (numbers, room) = (scoreboard.numbers(), style.layout.score_box_width() - 10.0);
    for (entity, kind, text) in &texts {
        let (ink, quiet) = (style.theme.surface.ink, style.theme.quiet_ink);
        let label = match *kind {
            BoxText::Caption(place) => style.bold(&numbers[place].caption, TINY, quiet),
            BoxText::Number(place) => style.number(&numbers[place].value, room, HEADLINE, ink),
        };
        if label.text != *text {
            commands.entity(entity).insert(label);
        }
    }
}

/// Hides the title while a block of the page stands in its place.
fn make_way_for_page(page: Res<Page>, mut title: Single<&mut Visibility, With<Title>>) {
    let takes_its_place = |block: &Block| matches!(block, Block::Alert(_) | Block::Clock(..));
    title.set_if_neq(match page.blocks.iter().any(takes_its_place) {
        true => Visibility::Hidden,
        false => Visibility::Inherited,
    });
}

/// Hides the score's caption while points rise from its place.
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
    for old in &earlier {
        commands.entity(old).despawn();
    }
    let (area, width) = (style.layout.header, style.layout.score_box_width());
    let corner = area.max - vec2(2.0 * width + SCORE_BOX_GAP, HEADER_HEIGHT);
    let rise = corner
        .y
        .clamp(6.0, if style.layout.is_wide { 6.0 } else { 22.0 });
    commands.spawn((
        FloatingPoints,
        node_at(rect(corner, width, 22.0)),
        style.bold(&words::points_won(points), HEADING, style.theme.accent.fill),
        TextLayout::new(Justify::Center, LineBreak::WordBoundary),
        float_up(rise),
    ));
}

#[derive(Component)]
struct FadesAsItRises {
    height: f32,
}

fn float_up(height: f32) -> impl Bundle {
    let rise = move |ratio: f32| shifted(Vec2::NEG_Y * height * ratio);
    let tween = transform_tween(EaseFunction::QuadraticOut, FLOAT, rise);
    (FadesAsItRises { height }, tween)
}

/// Fades a text by how far it has risen. An entity holds only one tween, so the fade cannot have its own.
fn fade_floating_text(
    mut texts: Query<(
        &FadesAsItRises,
        &UiTransform,
        &mut TextColor,
        &mut TextShadow,
    )>,
) {
    for (fade, transform, mut ink, mut second_coat) in &mut texts {
        second_coat.color = Color::NONE;
        if let Val::Px(y) = transform.translation.y {
            ink.0.set_alpha(1.0 - (-y / fade.height).powi(6));
        }
    }
}
