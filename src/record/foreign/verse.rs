//! The replays of 2048verse: today's, such as `4x4-1_` and three digits for each tile, and the older
//! `replay` with one digit for each. Neither says where it ends, so words may follow only at a gap.

use super::transcript::{Transcript, empty_board, tile_at};
use crate::{
    record::{error::RecordError, imported_text::ImportedText, unplayed::Unplayed},
    rules::{Board, Direction, Direction::*},
};

const OPENING_TILES: usize = 2;
/// Fewer could be legal by chance, as in the name of a file.
const FEWEST_OLD_PLIES: usize = 10;
const OLD_HEADER: &str = "replay";
/// The digits of the older form that follow ASCII's.
const OLD_LETTERS: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá";
/// A replay is full of accented letters, and a word seldom has this many.
const ACCENTS_OF_NO_WORD: usize = 3;

/// A new tile, and the move before it.
#[derive(Clone, Copy)]
struct Ply {
    direction: Direction,
    column: usize,
    row: usize,
    exponent: u8,
    millis: u32,
}

pub fn read(ImportedText { bytes, text }: &ImportedText) -> Option<Result<Unplayed, RecordError>> {
    // The site saves each digit as one byte, which is no UTF-8. A pasted replay is text.
    let digits: String = match text.contains(char::REPLACEMENT_CHARACTER) {
        true => bytes.iter().copied().map(char::from).collect(),
        false => text.clone(),
    };
    let old = || old_body(&digits).map(read_old);
    // The digits of the older form can spell anything, and a file's name can hold its header.
    match read_current(&digits) {
        Some(Err(error)) => old().filter(Result::is_ok).or(Some(Err(error))),
        current => current.or_else(old),
    }
}

/// The board of a text that starts like `3x4`, and the rest.
fn board_named(text: &str) -> Option<(Result<Board, RecordError>, &str)> {
    let [rows @ b'1'..=b'9', b'x', columns @ b'1'..=b'9', ..] = *text.as_bytes() else {
        return None;
    };
    Some((
        empty_board((rows - b'0').into(), (columns - b'0').into()),
        &text[3..],
    ))
}

fn read_current(text: &str) -> Option<Result<Unplayed, RecordError>> {
    let (board, body) = text.match_indices('-').find_map(|(dash, _)| {
        let (board, rest) = board_named(text.get(dash.checked_sub(3)?..)?)?;
        let tag = rest
            .bytes()
            .take(32)
            .take_while(u8::is_ascii_graphic)
            .position(|sign| sign == b'_')?;
        Some((board, &rest[tag + 1..]))
    })?;
    let body = body.split(['"', '\'', '`', '<']).next()?;
    let is_closing = |sign: char| sign.is_ascii_punctuation() || "”’»。，".contains(sign);
    let parts = body.lines().flat_map(|line| {
        let is_alone = line.split_whitespace().count() == 1;
        (line.split_whitespace()).map(move |part| (part.trim_end_matches(is_closing), is_alone))
    });
    let ply = |digits: &[u8]| {
        let bits = (digits.iter()).fold(0, |bits, &digit| bits << 7 | usize::from(digit));
        Ply {
            direction: [Up, Down, Left, Right][bits & 3],
            column: bits >> 4 & 7,
            row: bits >> 7 & 7,
            exponent: 1 + (bits >> 2 & 3) as u8,
            millis: millis(bits >> 10 & 7, (bits >> 13) as u32),
        }
    };
    Some(board.and_then(|board| {
        let (digits, ends) = digits_of(parts, current_digit)?;
        let plies = Vec::from_iter(digits.chunks_exact(3).map(ply));
        follow_to_an_end(
            board,
            &plies,
            ends.iter().filter(|&end| end % 3 == 0).map(|end| end / 3),
        )
    }))
}

/// A move's time is one of eight ranges, and a count of that range's steps.
fn millis(range: usize, steps: u32) -> u32 {
    const STARTS: [u32; 8] = [0, 256, 1024, 4096, 16_384, 65_536, 266_734, 1_053_166];
    const STEPS: [u32; 8] = [1, 3, 12, 48, 192, 768, 3072, 12_288];
    let is_unknown = (range, steps) == (7, 255);
    if is_unknown {
        0
    } else {
        STARTS[range] + steps * STEPS[range]
    }
}

/// What follows the older header. Its word is a common one, and a `:` or `_` after it may be a digit too,
/// so the replay begins wherever legal moves do. Failing that, it is a damaged one after `replay_`.
fn old_body(text: &str) -> Option<&str> {
    let rests =
        || (text.match_indices(OLD_HEADER)).map(|(start, word)| &text[start + word.len()..]);
    let begins_game = |body: &&str| {
        let (board, body) = old_board(body);
        let digits = body
            .chars()
            .filter(|letter| !letter.is_ascii_control())
            .map_while(old_digit);
        let plies = Vec::from_iter(digits.take(FEWEST_OLD_PLIES).map(old_ply));
        plies.len() == FEWEST_OLD_PLIES && board.is_ok_and(|board| follow(board, &plies).1.is_ok())
    };
    let mut bodies =
        rests().flat_map(|rest| rest.strip_prefix([':', '_']).into_iter().chain([rest]));
    bodies
        .find(begins_game)
        .or_else(|| rests().find_map(|rest| rest.strip_prefix('_')))
}

fn old_board(text: &str) -> (Result<Board, RecordError>, &str) {
    board_named(text).unwrap_or((empty_board(4, 4), text))
}

fn old_ply(digit: u8) -> Ply {
    Ply {
        direction: [Up, Right, Down, Left][usize::from(digit >> 5)],
        column: usize::from(digit >> 2 & 3),
        row: usize::from(digit & 3),
        exponent: 1 + (digit >> 4 & 1),
        millis: 0,
    }
}

fn read_old(text: &str) -> Result<Unplayed, RecordError> {
    let (board, body) = old_board(text);
    // A space is a digit, so only the end of a line is a gap.
    let lines = body.lines().take_while(|line| !line.starts_with("```"));
    let (board, (digits, ends)) = (
        board?,
        digits_of(lines.map(|line| (line, true)), old_digit)?,
    );
    let plies = Vec::from_iter(digits.into_iter().map(old_ply));
    // Nothing that follows a game's last move is part of it.
    let (transcript, followed) = follow(board, &plies);
    match followed.err().map_or(plies.len(), |(count, _)| count) {
        _ if transcript.board().is_over() => transcript.finish(),
        ..FEWEST_OLD_PLIES => Err(RecordError::NotARecord),
        _ => follow_to_an_end(board, &plies, ends.into_iter()),
    }
}

/// All that may be digits, and each count of them after which the rest could be words. Each part
/// comes with whether it has a line to itself, as the end of a wrapped replay does.
fn digits_of<'a>(
    parts: impl Iterator<Item = (&'a str, bool)>,
    digit: fn(char) -> Option<u8>,
) -> Result<(Vec<u8>, Vec<usize>), RecordError> {
    let (mut digits, mut ends, mut has_met_words) = (Vec::new(), Vec::new(), false);
    for (part, is_alone) in parts {
        let accents = part
            .chars()
            .filter(|&letter| !letter.is_ascii() && digit(letter).is_some());
        let is_replay = ends.is_empty() || accents.count() >= ACCENTS_OF_NO_WORD;
        has_met_words |= !is_replay && !is_alone;
        match part
            .chars()
            .map(digit)
            .collect::<Option<Vec<u8>>>()
            .filter(|_| !has_met_words)
        {
            Some(more) => digits.extend(more),
            None if is_replay => return Err(RecordError::StrayCharacter),
            None => has_met_words = true,
        }
        if is_replay {
            ends.clear();
        }
        ends.push(digits.len());
    }
    Ok((digits, ends))
}

/// The longest game that stops at one of the ends.
fn follow_to_an_end(
    board: Board,
    plies: &[Ply],
    ends: impl Iterator<Item = usize>,
) -> Result<Unplayed, RecordError> {
    let (legal, error) =
        (follow(board, plies).1.err()).unwrap_or((plies.len(), RecordError::JsonCutOff));
    let end = ends
        .filter(|end| (OPENING_TILES..=legal).contains(end))
        .max();
    follow(board, &plies[..end.ok_or(error)?]).0.finish()
}

/// An error comes with the number of plies before it.
fn follow(board: Board, plies: &[Ply]) -> (Transcript, Result<(), (usize, RecordError)>) {
    let mut transcript = Transcript::new(board);
    let outcome = plies.iter().enumerate().try_for_each(|(count, ply)| {
        let slid = match count {
            ..OPENING_TILES => Ok(()),
            _ => transcript.slide(ply.direction, ply.millis),
        };
        let tile = tile_at(&board, ply.column, ply.row, ply.exponent);
        slid.and_then(|()| transcript.place(tile))
            .map_err(|error| (count, error))
    });
    (transcript, outcome)
}

fn current_digit(letter: char) -> Option<u8> {
    let (first, value) = match letter {
        '0'..='9' => ('0', 0),
        'a'..='z' => ('a', 10),
        'A'..='Z' => ('A', 36),
        'À'..='ÿ' => ('À', 62),
        '¤' => ('¤', 126),
        '¾' => ('¾', 127),
        _ => return None,
    };
    Some(value + (letter as u8 - first as u8))
}

fn old_digit(letter: char) -> Option<u8> {
    let mut digits = (' '..='~').chain(OLD_LETTERS.chars());
    digits
        .position(|digit| digit == letter)
        .map(|value| value as u8)
}
