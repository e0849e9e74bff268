//! What the mouse and fingers do: press a control, swipe, scroll, or move a slider.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    raw::{Phase, PointerInput},
    signal::Signal,
    strokes::Stroke,
};
use crate::game::{
    app::FrameSystems,
    ui::{Control, Controls, Layout, Page, PageKind, Pointed, Scroll, ScrollState, Thumb},
};

/// A tap this soon after another, and this near to it in logical pixels, is a double tap.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(400);
const DOUBLE_TAP_DISTANCE: f32 = 30.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointers>()
        .add_systems(Update, point_at_controls.in_set(FrameSystems::Describe));
}

#[derive(Resource, Default)]
struct Pointers {
    /// Each finger has its own, so overlapping swipes all count.
    strokes: Vec<Stroke>,
    cursor: Option<Vec2>,
    last_tap: Option<Tap>,
}

struct Tap {
    at: Vec2,
    time: Duration,
    page: u32,
    control: Control,
}

#[derive(SystemParam)]
pub struct Gestures<'w, 's> {
    pointers: ResMut<'w, Pointers>,
    page: Res<'w, Page>,
    controls: Controls<'w, 's>,
    layout: Res<'w, Layout>,

    scroll: ResMut<'w, ScrollState>,
    thumb: Thumb<'w, 's>,
}

impl Gestures<'_, '_> {
    pub fn follow(&mut self, input: PointerInput) -> Vec<Signal> {
        if input.finger.is_none() {
            self.pointers.cursor = (input.phase != Phase::Leave).then_some(input.at);
        }
        let strokes = &mut self.pointers.strokes;
        let earlier = strokes
            .extract_if(.., |stroke| stroke.finger == input.finger)
            .next();
        let mut stroke = match (input.phase, earlier) {
            (Phase::Down, _) => self.begin(input),
            (Phase::Move | Phase::Leave | Phase::Up, Some(stroke)) => stroke,
            (Phase::Cancel, _) | (_, None) => return Vec::new(),
        };
        let step = stroke.move_to(input.at, input.time);
        stroke.is_lifted = input.phase == Phase::Up;

        let mut signals = self.drag(&mut stroke, step, input.time);
        if !stroke.is_lifted {
            self.pointers.strokes.push(stroke);
        } else if !stroke.is_spent && !stroke.is_stray {
            signals.push(self.tap(&stroke, input.time));
        }
        signals
    }

    fn begin(&mut self, input: PointerInput) -> Stroke {
        let mut stroke = Stroke {
            finger: input.finger,
            began: input.time,
            start: input.at,
            at: input.at,
            control: self.controls.at(input.at),
            partner: None,
            is_stray: false,
            is_lifted: false,
            is_spent: false,
            holds_thumb: self.thumb.is_at(input.at),
            heights: [(input.time, input.at.y); 2],
        };
        // A touch stops a list that is moving, and presses nothing on it.
        let stops_fling = std::mem::take(&mut self.scroll.speed) != 0.0;
        if stops_fling || self.is_stray_second_tap(&stroke) {
            (stroke.control, stroke.is_stray) = (None, true);
        }
        if let Some(first) =
            (self.pointers.strokes.iter_mut()).find(|first| first.can_pair_with(&stroke))
        {
            match first.partner {
                // A third finger adds nothing to the gesture.
                Some(_) => stroke.is_spent = true,
                None => (first.partner, stroke.partner) = (stroke.finger, first.finger),
            }
            (first.control, stroke.control) = (None, None);
        }
        stroke
    }

    /// The first tap has put another control under the finger, which the player has not seen yet.
    fn is_stray_second_tap(&self, stroke: &Stroke) -> bool {
        self.pointers.last_tap.as_ref().is_some_and(|first| {
            let control = stroke.control.and_then(|id| self.page.control(id));
            let is_same = first.page == self.page.serial
                && control.is_some_and(|control| control.is_like(&first.control));
            !is_same
                && stroke.began.saturating_sub(first.time) < DOUBLE_TAP_TIME
                && stroke.start.distance(first.at) < DOUBLE_TAP_DISTANCE
        })
    }

    fn drag(&mut self, stroke: &mut Stroke, step: Vec2, time: Duration) -> Vec<Signal> {
        if let Some(id) = stroke.control
            && let Some(slider) = self.page.slider(id)
        {
            stroke.is_spent = true;
            let value =
                f64::from(self.controls.fraction_across(id, stroke.at)) * slider.most as f64;
            return vec![Signal::Request((slider.intent_at)(value.round() as usize))];
        }
        if stroke.holds_thumb || self.scrolls_from(stroke.start) {
            if !stroke.is_spent && !stroke.has_moved() {
                return Vec::new();
            }
            (stroke.control, stroke.is_spent) = (None, true);
            let scrolls = match stroke.holds_thumb {
                true => [Some(Scroll::ThumbBy(step.y)), None],
                false => [
                    Some(Scroll::By(-step.y)),
                    stroke.fling(time).map(|speed| Scroll::Fling(-speed)),
                ],
            };
            return scrolls.into_iter().flatten().map(Signal::request).collect();
        }
        if stroke.is_spent {
            return Vec::new();
        }
        let mut others = self.pointers.strokes.iter_mut();
        let swipes =
            match others.find(|other| stroke.partner.is_some() && other.finger == stroke.partner) {
                Some(partner) => stroke
                    .swipes_with(partner)
                    .inspect(|_| partner.is_spent = true),
                None => stroke.swipe().map(|direction| vec![direction]),
            };
        if swipes.is_some() {
            (stroke.control, stroke.is_spent) = (None, true);
        }
        swipes.into_iter().flatten().map(Signal::Swipe).collect()
    }

    fn scrolls_from(&self, point: Vec2) -> bool {
        match self.page.kind {
            PageKind::Sheet => true,
            PageKind::Study => self.layout.dock.contains(point / self.layout.scale),
            PageKind::Toolbar | PageKind::Panel => false,
        }
    }

    fn tap(&mut self, stroke: &Stroke, time: Duration) -> Signal {
        let Some((id, control)) = stroke
            .control
            .and_then(|id| Some((id, self.page.control(id)?)))
        else {
            let cell = self.layout.cell_at(stroke.start);
            return cell.map_or(Signal::Unbound, Signal::Cell);
        };
        self.pointers.last_tap = Some(Tap {
            at: stroke.at,
            time,
            page: id.page,
            control: control.clone(),
        });
        self.page
            .intent_of(id)
            .map_or(Signal::Unbound, Signal::Request)
    }
}

fn point_at_controls(pointers: Res<Pointers>, controls: Controls, mut pointed: ResMut<Pointed>) {
    pointed.set_if_neq(Pointed {
        hovered: pointers.cursor.and_then(|at| controls.at(at)),
        pressed: pointers.strokes.iter().find_map(|stroke| stroke.control),
    });
}
