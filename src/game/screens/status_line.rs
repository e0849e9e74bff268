//! The line above the board: how to play, unless there is something more pressing to say.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        advice::Hint,
        autosave::SaveStatus,
        backups::StorageWarning,
        settings::{ActiveSettings, Keyboard},
        turn::CurrentGame,
    },
    storage::{Attempt, KeyCommand},
    text::{Phrase, advice, compose, games, words},
};

#[derive(SystemParam)]
pub struct StatusLine<'w> {
    hint: Res<'w, Hint>,
    saving: Res<'w, SaveStatus>,
    warning: Option<Res<'w, StorageWarning>>,
    settings: Res<'w, ActiveSettings>,
    keyboard: Res<'w, Keyboard>,
}

impl StatusLine<'_> {
    pub fn phrase(&self, current: &CurrentGame) -> Phrase {
        (self.hint())
            .or_else(|| self.saving.error.as_ref().map(|_| words::NOT_SAVED_LINE))
            .or_else(|| {
                Some(
                    self.warning
                        .as_ref()
                        .filter(|warning| warning.is_on_show())?
                        .phrase(),
                )
            })
            .or_else(|| assistance(current))
            .or_else(|| daily(current))
            .unwrap_or_else(|| self.controls())
    }

    fn hint(&self) -> Option<Phrase> {
        match *self.hint {
            Hint::Shown(best) => Some(advice::hint(&best)),
            Hint::Overdue => Some(words::HINT_WAITING),
            Hint::None | Hint::Asked { .. } => None,
        }
    }

    fn controls(&self) -> Phrase {
        if !KeyCommand::SLIDES
            .into_iter()
            .all(|slide| self.settings.keys.is_usual(slide))
        {
            return words::CONTROLS_LINE_REBOUND;
        }
        words::ControlsLine {
            letters: self.keyboard.slide_letters(),
        }
        .into()
    }
}

fn assistance(current: &CurrentGame) -> Option<Phrase> {
    let record = current.record();
    if !record.marks.coach && record.game.moves().is_empty() {
        return None;
    }
    if record.game.setup().board.is_some() {
        return Some(words::TYPED_LINE);
    }
    compose::list(games::help_received(record.marks, false))
        .map(|marks| words::AssistedLine { marks }.into())
}

fn daily(current: &CurrentGame) -> Option<Phrase> {
    let daily = current.saved().daily?;
    Some(match daily.attempt {
        Attempt::First => words::DailyLine {
            date: Phrase::verbatim(daily.date()),
        }
        .into(),
        Attempt::Repeat => words::DAILY_LINE_REPEAT,
        Attempt::Late => words::DAILY_LINE_LATE,
    })
}
