//! What is said of saved games, in the window and on the command line.

use std::cmp::Ordering;

use super::{compose, phrase::Phrase, words};
use crate::{
    record::Marks,
    rules::{Board, Rules, Size},
    storage::{Attempt, Restored},
};

/// Each kind of help that a game has had. An unassisted game has none.
pub fn help_received(marks: Marks, is_typed: bool) -> impl Iterator<Item = Phrase> {
    let kinds = [
        marks.undo.then_some(words::MARK_UNDO),
        marks.coach.then_some(words::MARK_COACH),
        is_typed.then_some(words::MARK_TYPED),
        marks.import.then_some(words::MARK_IMPORT),
        marks.seen.then_some(words::MARK_SEEN),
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

pub fn board_size(size: Size) -> Phrase {
    let (rows, columns) = (size.rows(), size.columns());
    words::BoardSize { rows, columns }.into()
}

/// The size, and any rule that is not the usual one.
pub fn rule_set(rules: Rules) -> Phrase {
    let usual = Rules::default();
    let rare = [
        (rules.opening_tiles != usual.opening_tiles).then_some(words::TWO_OPENING_TILES),
        (rules.fours != usual.fours).then_some(words::MORE_FOURS),
    ];
    let size = board_size(rules.size);
    (rare.into_iter().flatten()).fold(size, |first, next| words::Details { first, next }.into())
}

/// A time as a stopwatch shows it, such as 3:07 or 1:02:03.
pub fn duration(millis: u32) -> Phrase {
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    match hours {
        0 => Phrase::verbatim(format_args!("{minutes}:{seconds:02}")),
        _ => Phrase::verbatim(format_args!("{hours}:{minutes:02}:{seconds:02}")),
    }
}

/// The time of one move, with tenths while it is under a minute.
pub fn move_time(millis: u32) -> Phrase {
    match millis {
        ..60_000 => words::Seconds {
            whole: millis / 1000,
            tenths: millis / 100 % 10,
        }
        .into(),
        _ => duration(millis),
    }
}

/// Both results of a challenge.
pub fn rivalry(yours: u64, theirs: u64) -> Phrase {
    match yours.cmp(&theirs) {
        Ordering::Greater => words::RivalryWon { yours, theirs }.into(),
        Ordering::Less => words::RivalryLost { yours, theirs }.into(),
        Ordering::Equal => words::rivalry_drawn(yours),
    }
}

/// A coloured square for each cell, for chats. The game's own fonts could not draw them.
pub fn picture(board: &Board) -> String {
    let square = |&exponent: &u8| match exponent {
        0 => '⬛',
        1..=2 => '⬜',
        3..=4 => '🟦',
        5..=6 => '🟪',
        7..=8 => '🟥',
        9..=10 => '🟧',
        11 => '🟨',
        _ => '🟩',
    };
    let rows = board.cells().chunks(board.columns());
    Vec::from_iter(rows.map(|row| String::from_iter(row.iter().map(square)))).join("\n")
}

/// The first few. `None` if there are none.
pub fn file_list(keys: &[String]) -> Option<Phrase> {
    const MOST_NAMED: usize = 5;
    let more = (keys.len() > MOST_NAMED)
        .then(|| Phrase::verbatim(format_args!("+{}", keys.len() - MOST_NAMED)));
    compose::list(
        keys.iter()
            .take(MOST_NAMED)
            .map(Phrase::verbatim)
            .chain(more),
    )
}

pub fn restored(outcome: &Restored) -> Phrase {
    let count = |games: usize, phrase: fn(usize) -> Phrase| (games > 0).then(|| phrase(games));
    let others = [
        count(outcome.already_here, words::restored_already_here),
        count(outcome.deleted, words::restored_deleted),
        (outcome.may_add_deleted && outcome.added > 0).then_some(words::RESTORED_OLD_DELETIONS),
        file_list(&outcome.damaged).map(words::restored_damaged),
        (outcome.has_newer_parts).then_some(words::RESTORED_NEWER_PARTS),
        count(outcome.left_out, words::restored_left_out),
        outcome.error.clone().map(words::restore_stopped),
    ];
    (others.into_iter().flatten()).fold(words::restored_added(outcome.added), compose::and_then)
}
