use bevy::{prelude::*, text::TextLayoutInfo};
use twenty48::{internals::*, rules::Direction::Left};

use super::{access::tour, rig::*};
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
fn assert_text_fits(rig: &mut Rig) {
    let layout = *rig.get::<Layout>();
    let world = rig.app.world_mut();
    let mut texts = world.query::<(&Text, &TextLayoutInfo, &UiGlobalTransform, &ChildOf)>();
    for (text, drawn, at, parent) in texts.iter(world) {
        let room = world.get::<ComputedNode>(parent.parent()).unwrap().size.x;
        let (middle, half) = (at.translation.x, drawn.size.x / 2.0);
        assert!(text.0.is_empty() || !drawn.glyphs.is_empty(), "{text:?}");
        // `drawn.size` would count the space that hangs off the end of a wrapped line.
        let ends = drawn
            .glyphs
            .iter()
            .map(|glyph| glyph.position.x + glyph.atlas_info.rect.width() / 2.0);
        assert!(
            ends.fold(0.0, f32::max) <= room + 1.0,
            "{text:?} in {layout:?}"
        );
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

#[test]
fn every_screen_fits_and_has_targets_for_a_finger() {
    for (width, height) in [WINDOWS[0], WINDOWS[1], WINDOWS[5]] {
        tour(|rig| {
            rig.resize(width, height);
            rig.settle_unless_playing();
            assert_text_fits(rig);
            let (layout, title) = (*rig.get::<Layout>(), rig.page().title.clone());
            for area in rig.control_areas() {
                assert!(area.size().min_element() >= 44.0, "{title}: {area:?}");
                assert!(
                    area.min.x >= 0.0 && area.max.x <= width,
                    "{title}: {area:?}"
                );
                let is_beside_board = rig.page().kind != PageKind::Sheet;
                let board = Rect::from_corners(
                    layout.board.min * layout.scale,
                    layout.board.max * layout.scale,
                );
                assert!(
                    !is_beside_board || (area.max.y <= height && area.intersect(board).is_empty()),
                    "{title} at {width}: {area:?}"
                );
            }
        });
    }
}
