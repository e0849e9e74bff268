//! Paints each frame's strokes on the canvas, but only where they differ from the last frame's.

use bevy::{math::Affine2, prelude::*, ui::UiStack};

use super::{
    bitmaps::Bitmaps,
    canvas,
    strokes::{Figure, NodeLook, RoundedBox, Stroke},
};
use crate::game::core::FrameSystems;

pub fn plugin(app: &mut App) {
    app.init_non_send::<Painted>()
        .add_systems(Last, paint.in_set(FrameSystems::Publish));
}

/// What is on the canvas.
#[derive(Default)]
struct Painted {
    strokes: Vec<Stroke>,
    bitmaps: Bitmaps,
}

fn paint(
    (window, page): (Single<&Window>, Res<ClearColor>),
    (stack, nodes, images): (Res<UiStack>, Query<NodeLook>, Res<Assets<Image>>),
    mut painted: NonSendMut<Painted>,
) {
    let size = window.physical_size();
    if canvas::prepare(size.x, size.y) {
        *painted = default();
    }
    let whole = Rect::from_corners(Vec2::ZERO, size.as_vec2());
    let mut strokes = vec![background(whole, page.0)];
    for node in nodes.iter_many(&stack.uinodes) {
        node.add_to(&mut strokes, whole, &mut painted.bitmaps, &images);
    }
    let changed = changed_area(&painted.strokes, &strokes);
    let is_touched = |stroke: &&Stroke| !stroke.bounds.intersect(changed).is_empty();
    let mut last: Option<&Stroke> = None;
    for stroke in strokes.iter().filter(is_touched) {
        if last.is_none_or(|last| last.clip != stroke.clip) {
            let area = stroke.clip.intersect(changed);
            canvas::clip(area.min.x, area.min.y, area.width(), area.height());
            last = None;
        }
        let placing = |stroke: &Stroke| (stroke.transform, stroke.colour.alpha);
        if last.replace(stroke).map(placing) != Some(placing(stroke)) {
            let [a, b, c, d, x, y] = stroke.transform.to_cols_array();
            canvas::place(a, b, c, d, x, y, stroke.colour.alpha);
        }
        draw(stroke);
    }
    painted.strokes = strokes;
}

fn background(area: Rect, colour: Color) -> Stroke {
    let radii = Vec4::ZERO;
    Stroke {
        figure: Figure::Box(RoundedBox { area, radii }),
        colour: colour.into(),
        transform: Affine2::IDENTITY,
        clip: area,
        bounds: area,
    }
}

/// The bounds of all but the strokes that both lists begin with and end with.
fn changed_area(before: &[Stroke], after: &[Stroke]) -> Rect {
    let is_same = |(before, after): &(&Stroke, &Stroke)| before == after;
    let start = before.iter().zip(after).take_while(is_same).count();
    let (before, after) = (&before[start..], &after[start..]);
    let end = (before.iter().rev().zip(after.iter().rev()))
        .take_while(is_same)
        .count();
    let differing = before
        .iter()
        .rev()
        .skip(end)
        .chain(after.iter().rev().skip(end));
    let all = differing
        .map(|stroke| stroke.bounds)
        .reduce(|all, next| all.union(next));
    all.map_or(Rect::default(), |all| {
        Rect::from_corners(all.min.floor(), all.max.ceil())
    })
}

fn draw(stroke: &Stroke) {
    let [red, green, blue] = stroke.colour.to_u8_array_no_alpha();
    let colour = u32::from_be_bytes([0, red, green, blue]);
    match stroke.figure {
        Figure::Box(shape) => fill(&[shape], colour, 0.0),
        Figure::Ring { outer, hole } => fill(&[outer, hole], colour, 0.0),
        Figure::Glow { around, blur } => {
            fill(&[around], colour, blur * stroke.transform.x_axis.length())
        }
        Figure::Bitmap { ref bitmap, corner } => {
            canvas::draw_bitmap(&bitmap.image, corner.x, corner.y)
        }
    }
}

fn fill(shapes: &[RoundedBox], colour: u32, blur: f32) {
    for RoundedBox { area, radii } in shapes {
        let [a, b, c, d] = radii.to_array();
        canvas::trace(
            area.min.x,
            area.min.y,
            area.width(),
            area.height(),
            a,
            b,
            c,
            d,
        );
    }
    canvas::fill(colour, blur);
}
