//! Tells taps and swipes apart, for one pointer and for two fingers together.

use std::time::Duration;

use bevy::prelude::*;

use crate::{game::ui::ControlId, rules::Direction};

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

/// A fling's speed is measured over one or two of these. After a longer pause the finger had stopped.
const FLING_SAMPLE: Duration = Duration::from_millis(50);
const FLING_PAUSE: Duration = Duration::from_millis(200);

/// A pointer that is down.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub finger: Option<u64>,
    pub began: Duration,
    pub start: Vec2,
    pub at: Vec2,
    /// The control under the press, for as long as this may still be a tap on it.
    pub control: Option<ControlId>,
    /// The finger that landed together with this one.
    pub partner: Option<u64>,
    /// The stroke began as the second half of a double tap. It can still become a swipe.
    pub is_stray: bool,
    pub is_lifted: bool,
    pub holds_thumb: bool,
    /// When it was at which height: a while ago, and lately.
    pub heights: [(Duration, f32); 2],
    /// The stroke has had its effect, so its release means nothing.
    pub is_spent: bool,
}

impl Stroke {
    fn travel(&self) -> Vec2 {
        self.at - self.start
    }

    /// Returns the step from where it was.
    pub fn move_to(&mut self, at: Vec2, time: Duration) -> Vec2 {
        if time.saturating_sub(self.heights[1].0) >= FLING_SAMPLE {
            self.heights = [self.heights[1], (time, at.y)];
        }
        at - std::mem::replace(&mut self.at, at)
    }

    /// Downwards, in pixels a second, if a finger was still moving as it was lifted.
    pub fn fling(&self, now: Duration) -> Option<f32> {
        let (time, height) = (now.saturating_sub(self.heights[0].0), self.heights[0].1);
        (self.is_lifted && self.finger.is_some() && !time.is_zero() && time < FLING_PAUSE)
            .then(|| (self.at.y - height) / time.as_secs_f32())
    }

    pub fn has_moved(&self) -> bool {
        self.travel().length() > TAP_DISTANCE
    }

    pub fn can_pair_with(&self, later: &Self) -> bool {
        let is_fresh = !self.is_spent
            && !self.has_moved()
            && later.began.saturating_sub(self.began) <= TOGETHER;
        is_fresh && self.finger.is_some() && later.finger.is_some()
    }

    /// The swipe that this stroke has made, if it is clear yet.
    pub fn swipe(&self) -> Option<Direction> {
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
    pub fn swipes_with(&self, partner: &Self) -> Option<Vec<Direction>> {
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
