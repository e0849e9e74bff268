//! Numbers in boxes, plots, and bars of progress.

use super::painter::*;

/// The width that a row's numbers share in the narrowest window, in units.
const ROOM_FOR_NUMBERS: f32 = 250.0;

impl Painter<'_, '_> {
    pub fn numbers(&mut self, parent: Entity, numbers: &[Captioned]) {
        let (surface, quiet) = (self.style.theme.surface, self.style.theme.quiet_ink);
        let line = self.add(parent, row());
        let room = ROOM_FOR_NUMBERS / numbers.len() as f32;
        for Captioned { caption, value } in numbers {
            let cell = column(0.0).growing().with(|it| it.flex_basis = px(0));
            let cell = cell.padding(UiRect::vertical(px(10))).rounded(RADIUS);
            let cell = self.add_filled(line, cell.aligned(AlignItems::Center), surface.fill);
            self.regular(cell, caption, SMALL, quiet);
            self.add(cell, self.style.number(value, room, HEADLINE, surface.ink));
        }
    }

    /// Draws a bar that is filled up to `share`.
    pub fn track(&mut self, parent: Entity, share: f32) {
        let bar = |share: f32| node().sized(percent(share * 100.0), px(6));
        let (surface, accent) = (self.style.theme.surface, self.style.theme.accent);
        let track = self.add_filled(parent, bar(1.0).rounded(3.0), surface.shaded(0.2).fill);
        self.add_filled(track, bar(share).rounded(3.0), accent.fill);
    }

    pub fn plot(&mut self, parent: Entity, plot: &Plot) {
        let theme = self.style.theme.clone();
        let frame = self.add_filled(parent, column(GAP).boxed(), theme.surface.fill);
        self.regular(frame, &plot.description, SMALL, theme.surface.ink);
        let bars = node().height(80.0).margin(UiRect::top(px(10))).gap(1.5);
        let bars = self.add(frame, bars.aligned(AlignItems::End).spread());
        for height in &plot.heights {
            let bar = Node {
                max_width: px(40),
                height: percent(height * 97.0 + 3.0),
                border_radius: BorderRadius::top(px(3)),
                ..node().filling()
            };
            self.add_filled(bars, bar, theme.accent.fill);
        }
        let ends = self.add(frame, row().spread());
        for end in &plot.ends {
            self.regular(ends, end, SMALL, theme.quiet_ink);
        }
    }
}
