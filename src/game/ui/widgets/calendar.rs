//! The days of a month, in weeks.

use super::painter::*;

/// Seven fingers are wider than the narrowest sheet, so the weeks reach into its margins.
const OVERHANG: f32 = 8.0;

impl Painter<'_, '_> {
    pub fn calendar(&mut self, parent: Entity, calendar: &Calendar, first: usize) {
        let (quiet, ground) = (self.style.theme.quiet_ink, self.style.theme.page);
        let cell = || column(0.0).filling().centred();
        let overhang = UiRect::horizontal(px(-OVERHANG));
        let weeks = self.add(parent, column(0.0).margin(overhang));
        let mut week = self.add(weeks, node());
        for weekday in &calendar.weekdays {
            let place = self.add(week, cell());
            self.bold(place, weekday, SMALL, quiet);
        }
        for place in 0..(calendar.first_weekday + calendar.days.len()).next_multiple_of(7) {
            if place % 7 == 0 {
                week = self.add(weeks, node().min_height(TARGET + 6.0));
            }
            // The border is the gap between days, and still takes a tap.
            let square = cell().with(|it| it.border = UiRect::all(px(2)));
            let square = self.add(week, (square.rounded(RADIUS), BorderColor::all(ground)));
            let number = place.wrapping_sub(calendar.first_weekday);
            let Some(day) = calendar.days.get(number) else {
                continue;
            };
            let ink = self.paint_of(&day.control).ink;
            let control = self.control(&day.control, first + number);
            // The focus ring lies within the day, since later days would paint over one around it.
            let ring = Outline::new(px(2.5), px(-2.5), Color::NONE);
            self.commands.entity(square).insert((control, ring));
            self.bold(square, &day.number, BODY, ink);
            if let Some(note) = &day.note {
                self.one_line(square, self.style.regular(note, TINY, ink), 0.0);
            }
        }
    }
}
