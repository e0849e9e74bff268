//! Works the page by the mouse and fingers: pressing a control, scrolling, and moving a slider.
//!
//! The core follows each pointer as a [`Stroke`]. When a stroke means something to the page, this module
//! marks it as spent, and the core then makes no swipe of it.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    control::Control,
    hit::Controls,
    page::{ControlId, Page, PageKind},
    scroll::{Scroll, ScrollState, Thumb},
    widgets::button::Pointed,
};
use crate::game::core::*;

/// A tap this soon after another, and this near to it in logical pixels, is a double tap.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(400);
const DOUBLE_TAP_DISTANCE: f32 = 30.0;

/// A fling's speed is measured over the last one or two samples. After a longer pause the finger had stopped.
const FLING_SAMPLE: Duration = Duration::from_millis(50);
const FLING_PAUSE: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointers>()
        .add_observer(operate_control)
        .add_systems(RouteInput, follow_pointer.in_set(RouteSystems::Capture))
        .add_systems(Update, point_at_controls.in_set(FrameSystems::Describe));
}

/// A screen reader works a control, with no pointer. It does nothing if the control's page has gone.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Operate {
    Press(ControlId),
    /// Moves a slider to a value.
    Slide(ControlId, usize),
}

#[derive(Resource, Default)]
struct Pointers {
    presses: Vec<Press>,
    cursor: Option<Vec2>,
    last_tap: Option<Tap>,
}

/// What a stroke began on.
struct Press {
    finger: Option<u64>,
    control: Option<ControlId>,
    holds_thumb: bool,
    /// The stroke stopped a fling, or was the second half of a double tap. It can still become a swipe.
    is_stray: bool,
    height: f32,
    /// Two samples of the time and the pointer's height: an older one, and the latest.
    samples: [(Duration, f32); 2],
}

struct Tap {
    at: Vec2,
    time: Duration,
    page: u32,
    control: Control,
}

impl Press {
    /// The control that is still held: one that the stroke may yet tap, or a slider that it drags.
    fn held_control(&self, stroke: &Stroke, page: &Page) -> Option<ControlId> {
        (self.control).filter(|&id| {
            stroke.partner.is_none() && (!stroke.is_spent || page.slider(id).is_some())
        })
    }

    /// Returns how far the pointer has moved down.
    fn move_to(&mut self, height: f32, time: Duration) -> f32 {
        if time.saturating_sub(self.samples[1].0) >= FLING_SAMPLE {
            self.samples = [self.samples[1], (time, height)];
        }
        height - std::mem::replace(&mut self.height, height)
    }

    /// The finger's speed in pixels a second downwards, if it was still moving.
    fn fling(&self, now: Duration) -> Option<f32> {
        let (time, height) = (now.saturating_sub(self.samples[0].0), self.samples[0].1);
        (self.finger.is_some() && !time.is_zero() && time < FLING_PAUSE)
            .then(|| (self.height - height) / time.as_secs_f32())
    }
}

#[derive(SystemParam)]
struct PageUnderPointer<'w, 's> {
    pointers: ResMut<'w, Pointers>,
    page: Res<'w, Page>,
    controls: Controls<'w, 's>,
    layout: Res<'w, Layout>,
    scroll: ResMut<'w, ScrollState>,
    thumb: Thumb<'w, 's>,
}

fn follow_pointer(
    routing: Routing,
    mut strokes: ResMut<Strokes>,
    mut queue: ResMut<InputQueue>,
    mut under: PageUnderPointer,
) {
    let Some(&Input::Pointer(input)) = routing.input() else {
        return;
    };
    if input.finger.is_none() {
        under.pointers.cursor = (input.phase != Phase::Leave).then_some(input.at);
    }
    let earlier = (under.pointers.presses)
        .extract_if(.., |press| press.finger == input.finger)
        .next();
    let Some(stroke) = strokes.of(input.finger) else {
        return;
    };
    let mut press =
        (earlier.filter(|_| input.phase != Phase::Down)).unwrap_or_else(|| under.begin(stroke));
    if let Some(signals) = under.signals_of(&mut press, stroke, input.time) {
        stroke.is_spent = true;
        signals
            .into_iter()
            .rev()
            .for_each(|signal| queue.push_front(Input::Signal(signal)));
    }
    under
        .pointers
        .presses
        .extend((!stroke.is_lifted).then_some(press));
}

impl PageUnderPointer<'_, '_> {
    fn begin(&mut self, stroke: &Stroke) -> Press {
        let control = self.controls.at(stroke.start);
        // A touch stops a list that is moving, and presses nothing on it.
        let stops_fling = std::mem::take(&mut self.scroll.speed) != 0.0;
        let is_stray = stops_fling || self.is_stray_second_tap(stroke, control);
        Press {
            finger: stroke.finger,
            control: control.filter(|_| !is_stray && !stroke.is_spent),
            holds_thumb: self.thumb.is_at(stroke.start),
            is_stray,
            height: stroke.start.y,
            samples: [(stroke.began, stroke.start.y); 2],
        }
    }

    /// Whether this is the second half of a double tap, on a button that the first tap revealed.
    fn is_stray_second_tap(&self, stroke: &Stroke, control: Option<ControlId>) -> bool {
        self.pointers.last_tap.as_ref().is_some_and(|first| {
            let control = control.and_then(|id| self.page.control(id));
            let is_same = first.page == self.page.serial
                && control.is_some_and(|control| control.is_like(&first.control));
            !is_same
                && stroke.began.saturating_sub(first.time) < DOUBLE_TAP_TIME
                && stroke.start.distance(first.at) < DOUBLE_TAP_DISTANCE
        })
    }

    /// What the stroke does to the page, or `None` if it is left to the core.
    fn signals_of(
        &mut self,
        press: &mut Press,
        stroke: &Stroke,
        time: Duration,
    ) -> Option<Vec<Signal>> {
        let (step, held) = (
            press.move_to(stroke.at.y, time),
            press.held_control(stroke, &self.page),
        );
        if let Some(id) = held
            && let Some(slider) = self.page.slider(id)
        {
            let value =
                f64::from(self.controls.fraction_across(id, stroke.at)) * slider.most as f64;
            return Some(vec![Signal::Request((slider.intent_at)(
                value.round() as usize
            ))]);
        }
        let (scrolls, is_drag) = (
            press.holds_thumb || self.scrolls_from(stroke.start),
            stroke.is_spent || stroke.has_moved(),
        );
        if scrolls && is_drag {
            let fling = press.fling(time).filter(|_| stroke.is_lifted);
            let scrolls = match press.holds_thumb {
                true => [Some(Scroll::ThumbBy(step)), None],
                false => [
                    Some(Scroll::By(-step)),
                    fling.map(|speed| Scroll::Fling(-speed)),
                ],
            };
            return Some(scrolls.into_iter().flatten().map(Signal::request).collect());
        }
        match held.and_then(|id| Some((id, self.page.control(id)?.clone()))) {
            _ if is_drag || !stroke.is_lifted => None,
            _ if press.is_stray => Some(Vec::new()),
            None => {
                let intent = self.controls.tap_at(stroke.start);
                scrolls.then(|| vec![intent.map_or(Signal::Unbound, Signal::Request)])
            }
            Some((id, control)) => {
                self.pointers.last_tap = Some(Tap {
                    at: stroke.at,
                    time,
                    page: id.page,
                    control,
                });
                Some(vec![
                    self.page
                        .intent_of(id)
                        .map_or(Signal::Unbound, Signal::Request),
                ])
            }
        }
    }

    fn scrolls_from(&self, point: Vec2) -> bool {
        match self.page.kind {
            PageKind::Sheet => true,
            PageKind::Study => self.layout.dock.contains(point / self.layout.scale),
            PageKind::Toolbar | PageKind::Panel => false,
        }
    }
}

fn operate_control(event: On<Operate>, page: Res<Page>, mut queue: ResMut<InputQueue>) {
    let intent = match *event {
        Operate::Press(id) => page.intent_of(id),
        Operate::Slide(id, value) => page.slider(id).map(|slider| (slider.intent_at)(value)),
    };
    if let Some(intent) = intent {
        queue.push_front(Input::request(intent));
    }
}

fn point_at_controls(
    (pointers, strokes): (Res<Pointers>, Res<Strokes>),
    (page, controls): (Res<Page>, Controls),
    mut pointed: ResMut<Pointed>,
) {
    let held = |press: &Press| {
        press.held_control(
            strokes
                .iter()
                .find(|stroke| stroke.finger == press.finger)?,
            &page,
        )
    };
    pointed.set_if_neq(Pointed {
        hovered: pointers.cursor.and_then(|at| controls.at(at)),
        pressed: pointers.presses.iter().find_map(held),
    });
}
