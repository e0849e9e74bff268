//! How long each move of another program's game took. Codes and record files leave it out.

use std::sync::Arc;

use crate::rules::Direction;

/// The time of each move, in LEB128: four times its milliseconds, plus its direction. The direction shows
/// where a game that was played on has left the moves that were timed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveTimes(pub Arc<[u8]>);

impl MoveTimes {
    /// A time that is not known is 0. It is empty if none is known.
    pub fn new(moves: &[Direction], millis: &[u32]) -> Self {
        let mut bytes = Vec::new();
        for (&direction, &time) in moves.iter().zip(millis) {
            leb128::write::unsigned(&mut bytes, u64::from(time) << 2 | direction as u64)
                .expect("a vector has room");
        }
        match millis.iter().any(|&time| time > 0) {
            true => Self(bytes.into()),
            false => Self::default(),
        }
    }

    /// The time of each of these moves in milliseconds, for as long as they are the moves that were timed.
    pub fn of(&self, moves: &[Direction]) -> Vec<u32> {
        let mut bytes = &self.0[..];
        let next = |&direction: &Direction| {
            let number = leb128::read::unsigned(&mut bytes).ok()?;
            (number & 3 == direction as u64).then_some((number >> 2) as u32)
        };
        moves.iter().map_while(next).collect()
    }
}
