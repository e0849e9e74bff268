//! What is said of saved games, in the window and on the command line.

use super::{compose, phrase::Phrase, words};
use crate::{
    record::Marks,
    storage::{Attempt, Restored},
};

/// Each kind of help that a game has had. An unassisted game has none.
pub fn help_received(marks: Marks, is_typed: bool) -> impl Iterator<Item = Phrase> {
    let kinds = [
        marks.undo.then_some(words::MARK_UNDO),
        marks.coach.then_some(words::MARK_COACH),
        is_typed.then_some(words::MARK_TYPED),
        marks.import.then_some(words::MARK_IMPORT),
    ];
    kinds.into_iter().flatten()
}

/// Why a daily game does not count, if it does not.
pub fn attempt_caveat(attempt: Attempt) -> Option<Phrase> {
    match attempt {
        Attempt::First => None,
        Attempt::Repeat => Some(words::ATTEMPT_REPEAT),
        Attempt::Late => Some(words::ATTEMPT_LATE),
    }
}

pub fn restored(outcome: &Restored) -> Phrase {
    let Restored {
        added,
        already_here,
        unreadable,
        left_out,
        ref error,
        has_newer_parts,
    } = *outcome;
    let first = Phrase::from(words::RestoredAdded { games: added });
    let others = [
        (already_here > 0).then(|| {
            words::RestoredAlreadyHere {
                games: already_here,
            }
            .into()
        }),
        (unreadable > 0).then(|| words::RestoredUnreadable { games: unreadable }.into()),
        has_newer_parts.then_some(words::RESTORED_NEWER_PARTS),
        (left_out > 0).then(|| words::RestoredLeftOut { games: left_out }.into()),
        error
            .clone()
            .map(|error| words::RestoreStopped { error }.into()),
    ];
    compose::paragraph(
        [first.clone()]
            .into_iter()
            .chain(others.into_iter().flatten()),
    )
    .unwrap_or(first)
}
