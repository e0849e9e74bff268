//! A plot that is also a slider.

use bevy::prelude::*;

use super::painter::{Painter, boxed};
use crate::game::ui::{hit::TRACK_INSET, page::Scrubber, style::TINY};

const HEIGHT: f32 = 60.0;
const DOT: f32 = 8.0;
/// Where the tallest bar ends, in percent from the top. The dots and the caption are above the bars.
const TALLEST_BAR_TOP: f32 = 44.0;
const LOWEST_BAR_TOP: f32 = 94.0;

/// Centred on a share of its parent's width.
fn upright(share: f32, width: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(share * 100.0),
        margin: UiRect::left(px(-width / 2.0)),
        width: px(width),
        border_radius: BorderRadius::MAX,
        ..default()
    }
}

impl Painter<'_, '_> {
    pub fn scrubber(&mut self, parent: Entity, scrubber: &Scrubber, index: usize) {
        let (theme, slider) = (self.style.theme.clone(), &scrubber.slider);
        let share_of = |value: usize| value as f32 / slider.most.max(1) as f32;
        let node = Node {
            height: px(HEIGHT),
            padding: UiRect::axes(px(HEIGHT * TRACK_INSET), px(7)),
            ..boxed(default())
        };
        let frame = self.add(parent, (node, self.control(&slider.control, index)));
        let area = Node {
            flex_grow: 1.0,
            ..default()
        };
        let area = self.add(frame, area);
        let (ahead, behind) = (theme.surface.shaded(0.28).fill, theme.accent.fill);
        let heights = match scrubber.heights.is_empty() {
            true => &[0.0; 60][..],
            false => &scrubber.heights,
        };
        let width = 100.0 / heights.len() as f32;
        for (place, height) in heights.iter().enumerate() {
            let bar = Node {
                position_type: PositionType::Absolute,
                left: percent(place as f32 * width),
                right: percent(100.0 - (place + 1) as f32 * width),
                top: percent(TALLEST_BAR_TOP + (1.0 - height) * (LOWEST_BAR_TOP - TALLEST_BAR_TOP)),
                bottom: px(0),
                // Each overlaps the next, or rounding would leave gaps in the curve.
                margin: UiRect::right(px(-1)),
                ..default()
            };
            let is_passed = (place as f32 + 0.5) / heights.len() as f32 <= share_of(slider.value);
            self.add(
                area,
                (bar, BackgroundColor(if is_passed { behind } else { ahead })),
            );
        }
        let caption = Node {
            position_type: PositionType::Absolute,
            top: px(DOT - 2.0),
            ..default()
        };
        if let Some(words) = &scrubber.caption {
            self.add(
                area,
                (caption, self.style.regular(words, TINY, theme.quiet_ink)),
            );
        }
        let cursor = Node {
            top: px(-3),
            bottom: px(-3),
            ..upright(share_of(slider.value), 3.0)
        };
        self.add(area, (cursor, BackgroundColor(theme.ink)));
        for &(value, tone) in &scrubber.marks {
            let dot = Node {
                top: px(0),
                height: px(DOT),
                ..upright(share_of(value), DOT)
            };
            self.add(area, (dot, BackgroundColor(theme.toned(tone))));
        }
    }
}
