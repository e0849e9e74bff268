use bevy::text::TextLayoutInfo;

use super::prelude::*;
use crate::{game::features::accessibility::Narration, text::pseudo};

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

pub const SMALLEST_WINDOWS: [(f32, f32); 2] = [WINDOWS[0], WINDOWS[1]];

#[test]
fn the_parts_fit_any_window_without_overlapping() {
    for width in (320..4000).step_by(37) {
        let heights = (320..4000).step_by(41);
        for (height, size) in heights.flat_map(|height| Size::all().map(move |size| (height, size)))
        {
            let for_play = Layout::new(vec2(width as f32, height as f32), 1.25, size, false);
            let studies = [false, true].map(|is_long| for_play.for_study(is_long));
            for layout in [for_play, for_play.for_result()].into_iter().chain(studies) {
                let window = Rect::from_corners(Vec2::ZERO, layout.window);
                let parts = [layout.header, layout.dock, layout.board];
                for (index, part) in parts.iter().enumerate() {
                    assert_eq!(window.union(*part), window, "{width}×{height}");
                    assert!(parts[..index].iter().all(|p| p.intersect(*part).is_empty()));
                }
            }
        }
    }
}

#[test]
fn a_board_of_any_shape_fills_a_phone_and_its_tiles_fill_the_board() {
    for (size, phone) in Size::all()
        .flat_map(|size| [vec2(390.0, 844.0), vec2(844.0, 390.0)].map(|phone| (size, phone)))
    {
        let layout = Layout::new(phone, 3.0, size, false);
        let (board, grid) = (layout.board, layout.grid());
        let used = [layout.header, layout.dock]
            .iter()
            .fold(board, |used, part| used.union(*part));
        assert!(
            (layout.window - used.size()).min_element() < 46.0,
            "{size} in {phone}"
        );
        let last = place_of(size.cells() - 1, size);
        let rims = [
            grid.corner(Vec2::ZERO),
            board.size() - grid.corner(last) - grid.tile,
        ];
        assert!(
            rims.iter()
                .all(|rim| rim.abs_diff_eq(Vec2::splat(rims[0].x), 2.0)),
            "{size}: {rims:?}"
        );
    }
}

/// In another language than English, text may be scaled down to fit its place, as far as this size in units.
pub const SMALLEST_TEXT: f32 = 10.0;
/// No text is this large, so none may be scaled at all.
const UNSCALED: f32 = f32::INFINITY;

/// No text reaches past the node that holds it, or past the sides of the window. No text is scaled down to
/// less than `smallest`.
fn assert_text_fits(rig: &mut Rig, smallest: f32) {
    let (layout, page) = (*rig.get::<Layout>(), rig.page().id.name);
    let world = rig.app.world_mut();
    let mut texts = world.query::<(
        (&Text, &TextFont),
        &TextLayoutInfo,
        &UiTransform,
        &UiGlobalTransform,
        &ChildOf,
    )>();
    for ((text, font), drawn, transform, at, parent) in texts.iter(world) {
        let place = format!("{text:?} on {page} at {}", layout.window);
        let room = world.get::<ComputedNode>(parent.parent()).unwrap().size;
        let (scale, middle) = (transform.scale.x, at.translation.x);
        assert!(text.0.is_empty() || !drawn.glyphs.is_empty(), "{place}");
        let FontSize::Px(size) = font.font_size else {
            panic!("{place}")
        };
        assert!(
            scale == 1.0 || size * scale >= smallest,
            "{place} is scaled by {scale}"
        );
        // `drawn.size` would count the space that hangs off the end of a wrapped line.
        let ends = drawn
            .glyphs
            .iter()
            .map(|glyph| glyph.position.x + glyph.atlas_info.rect.width() / 2.0);
        let width = ends.fold(0.0, f32::max) * scale;
        assert!(width <= room.x + 1.5, "{place}");
        assert!(
            middle >= width / 2.0 && middle + width / 2.0 <= layout.window.x * layout.density,
            "{place}"
        );
    }
}

/// No text reaches above or below the control that it is on.
fn assert_controls_hold_their_text(rig: &mut Rig) {
    let (page, world) = (rig.page().id.name, rig.app.world_mut());
    let mut controls = world.query_filtered::<Entity, With<ControlId>>();
    let mut families = world.query::<&Children>();
    let area = |entity: Entity| {
        let (node, at) = world
            .entity(entity)
            .components::<(&ComputedNode, &UiGlobalTransform)>();
        Rect::from_center_size(at.translation, node.size)
    };
    for control in controls.iter(world) {
        let room = area(control).inflate(1.0);
        for part in families.query(world).iter_descendants(control) {
            let is_inside = area(part).min.y >= room.min.y && area(part).max.y <= room.max.y;
            let text = world.get::<Text>(part);
            assert!(is_inside || text.is_none(), "{text:?} on {page}");
        }
    }
}

/// Nothing beside the board reaches over it.
fn assert_board_is_clear(rig: &mut Rig) {
    let (layout, page) = (*rig.get::<Layout>(), rig.page().id.name);
    let board = Rect::from_corners(
        layout.board.min * layout.density,
        layout.board.max * layout.density,
    );
    let world = rig.app.world_mut();
    let root = world
        .query::<(Entity, &Name)>()
        .iter(world)
        .find(|(_, name)| name.as_str() == page)
        .unwrap()
        .0;
    let mut families = world.query::<&Children>();
    for entity in families.query(world).iter_descendants(root) {
        let (node, at) = world
            .entity(entity)
            .components::<(&ComputedNode, &UiGlobalTransform)>();
        let area = Rect::from_center_size(at.translation, node.size);
        let clip = world.get::<CalculatedClip>(entity);
        let area = clip.map_or(area, |clip| clip.clip.intersect(area));
        let is_inside = area.is_empty() || area.max.y <= layout.window.y * layout.density;
        assert!(
            is_inside && area.intersect(board).is_empty(),
            "{page} at {}: {area:?}",
            layout.window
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
            assert_text_fits(&mut rig, UNSCALED);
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
    assert_text_fits(&mut rig, UNSCALED);
}

/// Where a row of four or more buttons wraps, none has a line to itself.
fn assert_no_option_is_alone(rig: &mut Rig) {
    let areas = rig.control_areas();
    for (first, block) in rig.page().numbered_blocks() {
        if let Block::Choice { options, .. } | Block::Buttons(options) = block
            && options.len() >= 4
            && !rig.page().kind.is_docked()
        {
            let mut lines = areas[first..][..options.len()].chunk_by(|a, b| a.min.y == b.min.y);
            assert!(
                lines.all(|line| line.len() > 1),
                "{} on {}",
                options[0].label,
                rig.title()
            );
        }
    }
}

pub fn assert_screen_fits(rig: &mut Rig, (width, height): (f32, f32), smallest: f32) {
    rig.resize(width, height);
    rig.settle_unless_playing();
    assert_text_fits(rig, smallest);
    assert_controls_hold_their_text(rig);
    if rig.page().kind != PageKind::Sheet {
        assert_board_is_clear(rig);
    }
    assert_no_option_is_alone(rig);
    for area in rig.control_areas() {
        let is_in_view = area.min.x >= 0.0 && area.max.x <= width;
        assert!(
            is_in_view && area.size().min_element() >= 44.0,
            "{} at {width}: {area:?}",
            rig.title()
        );
    }
}

#[test]
fn every_screen_fits_and_has_targets_for_a_finger() {
    for window in [WINDOWS[0], WINDOWS[1], WINDOWS[5]] {
        tour(Language::english, |rig| {
            assert_screen_fits(rig, window, UNSCALED)
        });
    }
}

#[test]
fn no_main_button_is_out_of_sight_on_a_sideways_phone() {
    tour(Language::english, |rig| {
        rig.resize(844.0, 340.0);
        rig.settle_unless_playing();
        for (area, control) in rig.control_areas().into_iter().zip(rig.page().controls()) {
            let is_main = control.emphasis == Emphasis::Primary;
            assert!(
                !is_main || area.max.y <= 340.0,
                "{} on {}",
                control.label,
                rig.title()
            );
        }
    });
}

#[test]
fn each_screens_main_thing_needs_no_scrolling_on_a_phone_or_in_the_default_window() {
    tour(Language::english, |rig| {
        for (width, height) in [(390.0, 700.0), (480.0, 720.0)] {
            rig.resize(width, height);
            rig.settle_unless_playing();
            let (areas, page, layout) = (rig.control_areas(), rig.page(), rig.get::<Layout>());
            let fold = match page.kind {
                PageKind::Study => layout.dock.max.y * layout.scale + 4.0,
                _ => height,
            };
            for (first, block) in page.numbered_blocks() {
                for (control, area) in block.controls().into_iter().zip(&areas[first..]) {
                    let is_main = control.emphasis == Emphasis::Primary
                        || matches!(block, Block::Comparison(_) | Block::Result(_))
                        || page.id.name == "MenuScreen"
                        || [words::PASTE, words::EDITOR_CLEAR].contains(&control.label);
                    assert!(
                        !is_main || area.max.y <= fold,
                        "{} on {} at {width}: {area:?}",
                        control.label,
                        rig.title()
                    );
                }
            }
        }
    });
}

#[test]
fn every_screen_fits_in_a_longer_language() {
    for window in SMALLEST_WINDOWS {
        tour(pseudo::language, |rig| {
            assert_screen_fits(rig, window, SMALLEST_TEXT)
        });
    }
}

#[test]
fn no_text_is_left_out_of_translation() {
    // A key's own letter is the same in every language.
    let is_english = |word: &str| {
        word.len() > 1 && word != "WASD" && word.contains(|c| pseudo::PLAIN_VOWELS.contains(c))
    };
    tour(pseudo::language, |rig| {
        // Each language's name is in that language.
        if rig.page().id.name == "LanguageScreen" {
            return;
        }
        rig.frame(16);
        let drawn: Vec<String> = rig.all::<Text>().into_iter().map(|text| text.0).collect();
        let all = format!(
            "{} {} {}",
            drawn.join(" "),
            rig.words(),
            rig.get::<Narration>().announcement
        );
        let left_out: Vec<&str> = all
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| is_english(word))
            .collect();
        assert_eq!(left_out, [""; 0], "on {}", rig.title());
    });
}
