//! The days of a month, in weeks.

use bevy::prelude::*;

use super::painter::{Painter, RADIUS, TARGET, column};
use crate::game::ui::{
    page::Calendar,
    style::{BODY, SMALL, TINY},
};

/// Seven fingers are wider than the narrowest sheet, so the weeks reach into its margins.
const OVERHANG: f32 = 8.0;

impl Painter<'_, '_> {
    pub fn calendar(&mut self, parent: Entity, calendar: &Calendar, first: usize) {
        let theme = self.style.theme.clone();
        let cell = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..column(0.0)
        };
        let weeks = self.add(
            parent,
            Node {
                margin: UiRect::horizontal(px(-OVERHANG)),
                ..column(0.0)
            },
        );
        let mut week = self.add(weeks, Node::default());
        for weekday in &calendar.weekdays {
            let place = self.add(week, cell.clone());
            self.add(place, self.style.bold(weekday, SMALL, theme.quiet_ink));
        }
        for place in 0..(calendar.first_weekday + calendar.days.len()).next_multiple_of(7) {
            if place % 7 == 0 {
                week = self.add(
                    weeks,
                    Node {
                        min_height: px(TARGET + 6.0),
                        ..default()
                    },
                );
            }
            // The border is the gap between days, and still takes a tap.
            let node = Node {
                border: UiRect::all(px(2)),
                border_radius: BorderRadius::all(px(RADIUS)),
                ..cell.clone()
            };
            let square = self.add(week, (node, BorderColor::all(theme.page)));
            let number = place.wrapping_sub(calendar.first_weekday);
            let Some(day) = calendar.days.get(number) else {
                continue;
            };
            let (ink, control) = (
                self.paint_of(&day.control).ink,
                self.control(&day.control, first + number),
            );
            self.commands.entity(square).insert(control);
            self.add(square, self.style.bold(&day.number, BODY, ink));
            if let Some(note) = &day.note {
                self.one_line(square, self.style.regular(note, TINY, ink), 0.0);
            }
        }
    }
}
