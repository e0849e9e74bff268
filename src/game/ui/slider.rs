//! A bar that shows progress, and one that can be dragged.

use bevy::prelude::*;

use super::{
    hit::TRACK_INSET,
    layout::node_at,
    page::Slider,
    painter::{Painter, TARGET, boxed, row},
};

impl Painter<'_, '_> {
    /// A bar that is filled up to `share`. Returns the filled part.
    pub fn track(&mut self, parent: Entity, share: f32) -> Entity {
        let bar = |share: f32| Node {
            width: percent(share * 100.0),
            height: px(6),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        let theme = &self.style.theme;
        let (empty, full) = (theme.surface.shaded(0.2).fill, theme.accent.fill);
        let track = self.add(parent, (bar(1.0), BackgroundColor(empty)));
        self.add(track, (bar(share), BackgroundColor(full)))
    }

    pub fn slider(&mut self, parent: Entity, slider: &Slider, index: usize) {
        let node = Node {
            flex_grow: 20.0,
            height: px(TARGET),
            padding: UiRect::horizontal(px(TARGET * TRACK_INSET)),
            ..boxed(row())
        };
        let frame = self.add(parent, (node, self.control(&slider.control, index)));
        let filled = self.track(frame, slider.value as f32 / slider.most.max(1) as f32);
        let knob = Node {
            left: Val::Auto,
            right: px(-10),
            border_radius: BorderRadius::MAX,
            ..node_at(Rect::new(0.0, -7.0, 20.0, 13.0))
        };
        self.add(
            filled,
            (knob, BackgroundColor(self.style.theme.accent.fill)),
        );
    }
}
