//! A plot that is also a slider.

use super::painter::*;
use crate::game::ui::hit::TRACK_INSET;

const HEIGHT: f32 = 54.0;
const DOT: f32 = 8.0;
/// Where the tallest bar ends, from the top of the plot. The dots and the caption are above the bars.
const TALLEST_BAR_TOP: f32 = 20.0;
const LOWEST_BAR_TOP: f32 = 37.5;

/// An upright line, centred on a share of its parent's width.
fn upright(share: f32, width: f32) -> Node {
    let line = node().with(|it| (it.left, it.width) = (percent(share * 100.0), px(width)));
    (line.absolute().rounded(width / 2.0)).margin(UiRect::left(px(-width / 2.0)))
}

impl Painter<'_, '_> {
    pub fn scrubber(&mut self, parent: Entity, scrubber: &Scrubber, index: usize) {
        let (theme, slider) = (self.style.theme.clone(), &scrubber.slider);
        let share_of = |value: usize| value as f32 / slider.most.max(1) as f32;
        let padding = UiRect::axes(px(HEIGHT * TRACK_INSET), px(7));
        let frame = node().height(HEIGHT).rounded(RADIUS).padding(padding);
        let frame = self.add(parent, (frame, self.control(&slider.control, index)));
        let area = self.add(frame, node().growing());
        let (ahead, behind) = (theme.surface.shaded(0.28).fill, theme.accent.fill);
        let heights = match scrubber.heights.is_empty() {
            true => &[0.0; 60][..],
            false => &scrubber.heights,
        };
        let (width, density) = (100.0 / heights.len() as f32, self.style.layout.density);
        for (place, &height) in heights.iter().enumerate() {
            // A top between two pixels would be rounded into a ragged bottom.
            let top = (LOWEST_BAR_TOP.lerp(TALLEST_BAR_TOP, height) * density).round() / density;
            let bar = Node {
                left: percent(place as f32 * width),
                right: percent(100.0 - (place + 1) as f32 * width),
                top: px(top),
                bottom: px(0),
                // Each bar overlaps the next, or rounding would leave gaps in the curve.
                ..node().absolute().margin(UiRect::right(px(-1)))
            };
            let is_passed = (place as f32 + 0.5) / heights.len() as f32 <= share_of(slider.value);
            self.add_filled(area, bar, if is_passed { behind } else { ahead });
        }
        if let Some(caption) = &scrubber.caption {
            let place = node().absolute().with(|it| it.top = px(DOT - 2.0));
            let caption = self.style.regular(caption, TINY, theme.quiet_ink);
            self.add(area, (place, caption));
        }
        let cursor = upright(share_of(slider.value), 3.0);
        let cursor = cursor.with(|it| (it.top, it.bottom) = (px(-3), px(-3)));
        self.add_filled(area, cursor, theme.ink);
        for &(value, tone) in &scrubber.marks {
            let dot = upright(share_of(value), DOT).with(|it| it.top = px(0));
            self.add_filled(area, dot.height(DOT), theme.toned(tone));
        }
    }
}
