use bevy::{prelude::*, text::TextLayoutInfo};
use twenty48::{internals::*, rules::Direction::Left};

use super::rig::*;
use crate::support::*;

const WINDOWS: [(f32, f32); 8] = [
    (320.0, 480.0),
    (480.0, 320.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (600.0, 500.0),
    (1280.0, 720.0),
    (3840.0, 2160.0),
    (2160.0, 3840.0),
];

fn contrast(a: Color, b: Color) -> f32 {
    let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn every_number_stands_out_on_its_tile() {
    let theme = Theme::default();
    for exponent in 1..64 {
        let Paint { fill, ink } = theme.tile(exponent);
        assert!(contrast(fill, ink) >= 4.5, "tile 2^{exponent}");
    }
}

#[test]
fn tiles_have_colours_of_their_own_and_128_differs_from_256_in_brightness() {
    let fill = |exponent| Theme::default().tile(exponent).fill;
    for (a, b) in (1..=18).flat_map(|a| (1..a).map(move |b| (a, b))) {
        let distance = Oklaba::from(fill(a)).to_vec3() - Oklaba::from(fill(b)).to_vec3();
        assert!(distance.length() > 0.06, "2^{a} and 2^{b}");
    }
    assert!(contrast(fill(7), fill(8)) > 2.0);
}

#[test]
fn the_parts_fit_any_window_without_overlapping() {
    for width in (320..4000).step_by(37) {
        for height in (320..4000).step_by(41) {
            let layout = Layout::new(vec2(width as f32, height as f32), 1.25);
            let window = Rect::from_corners(Vec2::ZERO, layout.window);
            let parts = [layout.header, layout.dock, layout.board];
            for (index, part) in parts.iter().enumerate() {
                assert_eq!(window.union(*part), window, "{width}×{height}");
                assert!(parts[..index].iter().all(|p| p.intersect(*part).is_empty()));
            }
        }
    }
}

/// No text is wider than the node that holds it, or reaches past the sides of the window.
pub fn assert_text_fits(rig: &mut Rig) {
    let layout = *rig.get::<Layout>();
    let world = rig.app.world_mut();
    let mut texts = world.query::<(&Text, &TextLayoutInfo, &UiGlobalTransform, &ChildOf)>();
    for (text, drawn, at, parent) in texts.iter(world) {
        let room = world.get::<ComputedNode>(parent.parent()).unwrap().size.x;
        let (middle, half) = (at.translation.x, drawn.size.x / 2.0);
        assert!(text.0.is_empty() || !drawn.glyphs.is_empty(), "{text:?}");
        assert!(drawn.size.x <= room + 1.0, "{text:?} in {layout:?}");
        assert!(
            middle >= half && middle + half <= layout.window.x * layout.density,
            "{text:?}"
        );
    }
}

#[test]
fn numbers_always_fit() {
    let value = |cell: usize| (2u64 << (cell % 30)).to_string();
    let row = |y: usize| {
        (0..8)
            .map(|x| value(y * 8 + x))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let every_tile = (0..8).map(row).collect::<Vec<_>>().join("/");
    for start in [
        &every_tile,
        "1073741824 1073741824 0/524288 65536 8192/512 64 8",
    ] {
        let mut rig = Rig::new(typed(start));
        rig.play(Left);
        for (width, height) in WINDOWS {
            rig.resize(width, height);
            rig.settle();
            assert_text_fits(&mut rig);
        }
    }
}

#[test]
fn nothing_shifts_when_the_score_reaches_1000() {
    let mut rig = Rig::new(typed("256 256 128 128/64 64 32 32/16 16 2 2/0 0 0 0"));
    rig.resize(320.0, 480.0);
    let boxes = |rig: &mut Rig| {
        rig.settle();
        let world = rig.app.world_mut();
        let mut nodes = world
            .query_filtered::<(&ComputedNode, &UiGlobalTransform, &BackgroundColor), Without<Pose>>(
            );
        let painted = nodes.iter(world).filter(|(.., fill)| fill.0 != Color::NONE);
        let mut boxes: Vec<_> = painted
            .map(|(node, at, _)| format!("{} {}", node.size, at.translation))
            .collect();
        boxes.sort();
        boxes
    };
    rig.play(Left);
    assert_eq!(rig.game().score(), 996);
    let before = boxes(&mut rig);
    let mut random = random(1);
    while rig.game().score() < 1000 {
        rig.play(any_direction(&mut random));
    }
    assert_eq!(boxes(&mut rig), before);
    assert_text_fits(&mut rig);
}
