//! Turns the mouse and fingers into swipes and taps.
//!
//! Each pointer that is down has a [`Stroke`]. A stroke becomes a swipe as soon as its direction is clear,
//! without waiting for the release. Two fingers that land together are judged as one gesture.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    raw::{Input, InputQueue, Phase, PointerInput},
    router::{RouteInput, RouteSystems, Routing},
    signal::Signal,
};
use crate::{game::core::style::Layout, rules::Direction};

/// A drag of this many logical pixels is a swipe at once, without waiting for the release.
const SWIPE_DISTANCE: f32 = 28.0;
/// A shorter drag is a tap. A longer one is a flick when it is released.
const TAP_DISTANCE: f32 = 12.0;
/// Until the release, one axis must lead by this factor, since thumbs set off in an arc.
const CLEAR_LEAD: f32 = 1.5;
/// Fingers that land this close in time, before either has moved, make one gesture.
const TOGETHER: Duration = Duration::from_millis(200);
/// The cosine above which two motions go the same way: within 60°.
const ALIGNED: f32 = 0.5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Strokes>()
        .add_systems(RouteInput, follow_pointer.in_set(RouteSystems::Track))
        .add_systems(RouteInput, read_stroke.in_set(RouteSystems::Bind));
}

/// The pointers that are down. Each finger has its own stroke, so overlapping swipes all count.
#[derive(Resource, Default, Deref)]
pub struct Strokes(Vec<Stroke>);

/// The path of a pointer since it went down, in logical pixels.
#[derive(Clone, Copy)]
pub struct Stroke {
    /// The id of the finger, or `None` for the mouse.
    pub finger: Option<u64>,
    pub began: Duration,
    pub start: Vec2,
    pub at: Vec2,
    /// The finger that landed together with this one.
    pub partner: Option<u64>,
    pub is_lifted: bool,
    /// The stroke has had its effect, so the rest of it is neither a swipe nor a tap.
    pub is_spent: bool,
}

impl Strokes {
    /// The stroke of a finger, or of the mouse.
    pub fn of(&mut self, finger: Option<u64>) -> Option<&mut Stroke> {
        self.0.iter_mut().find(|stroke| stroke.finger == finger)
    }

    fn begin(
        &mut self,
        PointerInput {
            finger, at, time, ..
        }: PointerInput,
    ) {
        let mut stroke = Stroke {
            finger,
            began: time,
            start: at,
            at,
            partner: None,
            is_lifted: false,
            is_spent: false,
        };
        match self.0.iter_mut().find(|first| first.can_pair_with(&stroke)) {
            // A third finger adds nothing to the gesture.
            Some(first) if first.partner.is_some() => stroke.is_spent = true,
            Some(first) => (first.partner, stroke.partner) = (finger, first.finger),
            None => {}
        }
        self.0.push(stroke);
    }
}

fn follow_pointer(routing: Routing, mut strokes: ResMut<Strokes>) {
    let Some(&Input::Pointer(input)) = routing.input() else {
        return;
    };
    let ends_stroke = matches!(input.phase, Phase::Down | Phase::Cancel);
    (strokes.0)
        .retain(|stroke| !(stroke.is_lifted || ends_stroke && stroke.finger == input.finger));
    if input.phase == Phase::Down {
        strokes.begin(input);
    } else if let Some(stroke) = strokes.of(input.finger) {
        (stroke.at, stroke.is_lifted) = (input.at, input.phase == Phase::Up);
    }
}

/// Puts a stroke's signals at the front of the queue. Two thumbs can complete two swipes at once.
fn read_stroke(
    routing: Routing,
    layout: Res<Layout>,
    mut strokes: ResMut<Strokes>,
    mut queue: ResMut<InputQueue>,
) {
    let Some(&Input::Pointer(input)) = routing.input() else {
        return;
    };
    let Some(&mut stroke) = strokes.of(input.finger).filter(|stroke| !stroke.is_spent) else {
        return;
    };
    let swipes = match stroke.partner.and_then(|partner| strokes.of(Some(partner))) {
        Some(partner) => stroke
            .swipes_with(partner)
            .inspect(|_| partner.is_spent = true),
        None => stroke.swipe().map(|direction| vec![direction]),
    };
    let signals = match swipes {
        Some(swipes) => swipes.into_iter().map(Signal::Swipe).collect(),
        None if stroke.is_lifted => vec![
            layout
                .cell_at(stroke.start)
                .map_or(Signal::Unbound, Signal::Cell),
        ],
        None => return,
    };
    signals
        .into_iter()
        .rev()
        .for_each(|signal| queue.push_front(Input::Signal(signal)));
    if let Some(stroke) = strokes.of(input.finger) {
        stroke.is_spent = true;
    }
}

impl Stroke {
    fn travel(&self) -> Vec2 {
        self.at - self.start
    }

    /// Whether the pointer has gone too far for a tap.
    pub fn has_moved(&self) -> bool {
        self.travel().length() > TAP_DISTANCE
    }

    fn can_pair_with(&self, later: &Self) -> bool {
        let is_fresh = !self.is_spent
            && !self.has_moved()
            && later.began.saturating_sub(self.began) <= TOGETHER;
        is_fresh && self.finger.is_some() && later.finger.is_some()
    }

    /// The swipe that this stroke has made, if it is clear yet.
    fn swipe(&self) -> Option<Direction> {
        let (travel, reach) = (self.travel(), self.travel().abs());
        let is_clear = reach.max_element() >= SWIPE_DISTANCE.max(reach.min_element() * CLEAR_LEAD);
        (is_clear || (self.is_lifted && self.has_moved())).then_some(match reach.x > reach.y {
            true if travel.x < 0.0 => Direction::Left,
            true => Direction::Right,
            false if travel.y < 0.0 => Direction::Up,
            false => Direction::Down,
        })
    }

    /// What two fingers have done together: nothing for a pinch, one swipe if they go the same way,
    /// or one each if they are two thumbs at play. `None` until that is clear.
    fn swipes_with(&self, partner: &Self) -> Option<Vec<Direction>> {
        let is_over = self.is_lifted || partner.is_lifted;
        let apart = (partner.start - self.start).normalize_or_zero();
        let is_radial =
            |stroke: &Self| stroke.travel().normalize_or_zero().dot(apart).abs() > ALIGNED;
        let swipes = [partner, self].into_iter().filter_map(Self::swipe);
        if !self.has_moved() || !partner.has_moved() {
            // One finger may be the anchor of a pinch.
            let is_pinch = [self, partner]
                .into_iter()
                .any(|stroke| stroke.has_moved() && is_radial(stroke));
            return is_over.then(|| swipes.filter(|_| !is_pinch).collect());
        }
        let alignment = self.travel().normalize().dot(partner.travel().normalize());
        let swipes: Vec<Direction> = match alignment {
            ALIGNED.. => swipes.take(1).collect(),
            _ if alignment < -ALIGNED || (is_radial(self) && is_radial(partner)) => {
                return Some(Vec::new());
            }
            _ => swipes.collect(),
        };
        let expected = if alignment >= ALIGNED { 1 } else { 2 };
        (is_over || swipes.len() == expected).then_some(swipes)
    }
}
