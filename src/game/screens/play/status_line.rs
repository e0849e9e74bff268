//! The line above the board: how to play, unless there is something more pressing to say.

use std::cmp::Ordering;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        advice::Hint,
        autosave::{KnownBests, SaveStatus},
        backups::StorageWarning,
        results::SplitClock,
        settings::{ActiveSettings, Keyboard},
        turn::CurrentGame,
    },
    rules::{Rules, line::tile_value},
    storage::{Attempt, KeyCommand},
    text::{Phrase, advice, compose, dates, games, words},
};

#[derive(SystemParam)]
pub struct StatusLine<'w> {
    hint: Res<'w, Hint>,
    split_clock: Res<'w, SplitClock>,
    bests: Res<'w, KnownBests>,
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
            .or_else(|| self.clock(current))
            .or_else(|| assistance(current))
            .or_else(|| daily(current))
            .unwrap_or_else(|| compose::and_then(self.controls(), goal(current)))
    }

    fn hint(&self) -> Option<Phrase> {
        match *self.hint {
            Hint::Shown(best) => Some(advice::hint(&best)),
            Hint::Overdue => Some(words::HINT_WAITING),
            Hint::None | Hint::Asked { .. } => None,
        }
    }

    /// The playing time, and the latest split set against the player's best.
    fn clock(&self, current: &CurrentGame) -> Option<Phrase> {
        let (game, splits) = (current.game(), current.saved().timing?.splits);
        let split = (splits.iter())
            .filter(|&(tile, _)| tile <= tile_value(game.board().highest()))
            .last()
            .map(|(tile, time)| {
                let split = words::Split {
                    tile: Phrase::verbatim(tile),
                    time: games::duration(time),
                };
                let best =
                    (self.bests.time_to_beat(game.setup().rules, tile, time)).unwrap_or(time);
                let gap = games::duration(time.abs_diff(best));
                match time.cmp(&best) {
                    Ordering::Less => words::SplitAhead { split, gap }.into(),
                    Ordering::Greater => words::SplitBehind { split, gap }.into(),
                    Ordering::Equal => split.into(),
                }
            });
        compose::details(
            [games::duration(self.split_clock.time?)]
                .into_iter()
                .chain(split),
        )
    }

    fn controls(&self) -> Phrase {
        if !KeyCommand::SLIDES
            .into_iter()
            .all(|slide| self.settings.keys.is_usual(slide))
        {
            return words::CONTROLS_LINE_REBOUND;
        }
        words::controls_line(self.keyboard.slide_letters())
    }
}

fn assistance(current: &CurrentGame) -> Option<Phrase> {
    let record = current.record();
    if record.marks.import {
        return Some(words::IMPORTED_LINE);
    }
    if record.marks.seen {
        return Some(words::SEEN_LINE);
    }
    if !record.marks.coach && record.game.moves().is_empty() {
        return None;
    }
    if record.game.setup().board.is_some() {
        return Some(words::TYPED_LINE);
    }
    compose::list(games::help_received(record.marks, false)).map(words::assisted_line)
}

fn daily(current: &CurrentGame) -> Option<Phrase> {
    let daily = current.saved().daily?;
    Some(match daily.attempt {
        Attempt::First => words::daily_line(dates::date(daily.date())),
        Attempt::Repeat => words::DAILY_LINE_REPEAT,
        Attempt::Late => words::DAILY_LINE_LATE,
    })
}

/// The goal, unless it is 2048. Then it is the rule of merging.
fn goal(current: &CurrentGame) -> Phrase {
    let (goal, peak) = (current.saved().goal, current.saved().peak);
    match goal != Rules::default().size.goal() && peak.tile < goal {
        true => words::goal_line(Phrase::verbatim(goal)),
        false => words::RULE_LINE,
    }
}
