//! Two entries of the status line: the help that the game has had, and how to play if there is nothing else to say.

use crate::game::{
    features::{
        saving::CurrentSave,
        settings::{ActiveSettings, Keyboard, SystemPreferences},
    },
    prelude::*,
};

pub fn plugin(app: &mut App) {
    STATUS_LINE.fill(app, 50, |world| assistance(world.resource()));
    STATUS_LINE.fill(app, u8::MAX, |world| {
        Some(compose::and_then(controls(world), goal(world.resource())))
    });
}

fn assistance(save: &CurrentSave) -> Option<Phrase> {
    match save.marks {
        marks if marks.import => Some(words::IMPORTED_LINE),
        marks if marks.seen => Some(words::SEEN_LINE),
        marks if !marks.coach && save.played == 0 => None,
        _ if save.setup.board.is_some() => Some(words::TYPED_LINE),
        marks => compose::list(games::help_received(marks, false)).map(words::assisted_line),
    }
}

/// How to slide the tiles, on this device and with these settings.
fn controls(world: &World) -> Phrase {
    let settings = world.resource::<ActiveSettings>();
    let has_usual_keys =
        (KeyCommand::SLIDES.into_iter()).all(|slide| settings.keys.is_usual(slide));
    match world.resource::<SystemPreferences>().is_touch_screen {
        _ if settings.shows_arrows => words::CONTROLS_LINE_ARROWS,
        true => words::CONTROLS_LINE_TOUCH,
        false if has_usual_keys => {
            words::controls_line(world.resource::<Keyboard>().slide_letters())
        }
        false => words::CONTROLS_LINE_REBOUND,
    }
}

/// The goal, or once that is made, the rule of merging.
fn goal(save: &CurrentSave) -> Phrase {
    match save.peak.tile < save.goal {
        true => words::goal_line(Phrase::verbatim(save.goal)),
        false => words::RULE_LINE,
    }
}
