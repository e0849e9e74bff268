//! The `.vrs` replays of 2048verse: a header such as `4x4-1_`, and three characters for each tile.

use super::transcript::Transcript;
use crate::{
    record::{error::RecordError, unplayed::Unplayed},
    rules::Direction::*,
};

const OPENING_TILES: usize = 2;

pub fn read(text: &str) -> Option<Result<Unplayed, RecordError>> {
    let (header, body) = text.trim_start_matches(is_filler).split_once('_')?;
    let (rows, columns) = header
        .split_once('-')
        .filter(|(_, tag)| tag.len() < 32)?
        .0
        .split_once('x')?;
    let transcript = Transcript::new(rows.parse().ok()?, columns.parse().ok()?);
    Some(transcript.and_then(|transcript| follow(transcript, body)))
}

fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

fn follow(mut transcript: Transcript, body: &str) -> Result<Unplayed, RecordError> {
    let digits: Option<Vec<u8>> = body.chars().filter(|&c| !is_filler(c)).map(digit).collect();
    let digits = digits.ok_or(RecordError::StrayCharacter)?;
    let (records, []) = digits.as_chunks::<3>() else {
        return Err(RecordError::JsonCutOff);
    };
    for (place, &[_, middle, low]) in records.iter().enumerate() {
        // The higher bits hold the time that the move took.
        let bits = usize::from(middle) << 7 | usize::from(low);
        if place >= OPENING_TILES {
            transcript.slide([Up, Down, Left, Right][bits & 3])?;
        }
        transcript.place(bits >> 4 & 7, bits >> 7 & 7, 1 + (bits >> 2 & 3) as u8)?;
    }
    transcript.finish()
}

fn digit(letter: char) -> Option<u8> {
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
