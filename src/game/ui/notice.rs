//! A short message to the player, which `widgets::banner` draws.
//!
//! Good news goes by itself after a few seconds. A problem stays until the player has had time to read it
//! and does something else, or presses Back.

use std::time::Duration;

use bevy::{diagnostic::FrameCount, prelude::*};

use super::screens::{Navigate, Screen};
use crate::{
    game::core::*,
    text::{Phrase, compose},
};

/// How long good news stays, and the least that a problem does.
const READING_TIME: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_observer(|_: On<Navigate>, notice: ResMut<Notice>| dismiss_if_seen(notice))
        .add_observer(|_: On<Add, Screen>, notice: ResMut<Notice>| dismiss_if_seen(notice))
        .add_systems(
            PreUpdate,
            keep_time
                .after(FrameSystems::Devices)
                .before(FrameSystems::Route),
        );
}

#[derive(Resource, Default)]
pub struct Notice {
    phrase: Option<Phrase>,
    /// A lasting notice waits for the player, who may be looking elsewhere.
    is_lasting: bool,
    pub is_problem: bool,
    shown_at: Option<Duration>,
    has_been_read: bool,
}

impl Notice {
    pub fn news(&mut self, sentence: impl Into<Phrase>) {
        *self = Self {
            phrase: Some(sentence.into()),
            ..default()
        };
    }

    pub fn lasting(&mut self, sentence: impl Into<Phrase>) {
        self.news(sentence);
        self.is_lasting = true;
    }

    pub fn problem(&mut self, error: impl Into<Phrase>) {
        self.warning(compose::sentence(error));
    }

    /// A problem that is already put as a sentence.
    pub fn warning(&mut self, sentence: impl Into<Phrase>) {
        self.lasting(sentence);
        self.is_problem = true;
    }

    pub fn dismiss(&mut self) {
        *self = default();
    }

    pub fn phrase(&self) -> Option<&Phrase> {
        self.phrase.as_ref()
    }

    /// Whether the notice has been on the screen, and will not go by itself.
    pub fn is_waiting(&self) -> bool {
        self.is_lasting && self.shown_at.is_some()
    }

    pub fn has_been_read(&self) -> bool {
        self.has_been_read
    }
}

/// Changing screens dismisses a notice, unless it is new and so meant for the next screen.
fn dismiss_if_seen(mut notice: ResMut<Notice>) {
    if notice.shown_at.is_some() {
        notice.dismiss();
    }
}

fn keep_time(
    frames: Res<FrameCount>,
    time: Res<Time<Real>>,
    mut notice: ResMut<Notice>,
    mut awake: ResMut<Awake>,
) {
    if notice.phrase.is_none() {
        return;
    }
    if frames.0 <= FIRST_WHOLE_FRAME {
        return awake.stay();
    }
    // A change would draw the banner again.
    let timed = notice.bypass_change_detection();
    let age = time.elapsed() - *timed.shown_at.get_or_insert(time.elapsed());
    timed.has_been_read = age >= READING_TIME;
    match (notice.is_lasting, notice.has_been_read) {
        (true, _) => {}
        (false, true) => notice.dismiss(),
        (false, false) => awake.wake_within(READING_TIME - age),
    }
}
