//! The analyses of 2048EndgameTablebase. They do not open, but their names pass for those of replays.

use crate::record::imported_text::ImportedText;

/// How 2048next begins such a file in base64.
const HEADER: &str = "REPLAY_v9RPL_B64_";
/// An `.rpl` file has records of this many bytes, and the last ends with a fixed number.
const RPL_RECORD: usize = 25;
const RPL_END: [u8; 4] = 987_654_321u32.to_le_bytes();

pub fn is_analysis(ImportedText { bytes, text }: &ImportedText) -> bool {
    let is_rpl = bytes.len().is_multiple_of(RPL_RECORD) && bytes.ends_with(&RPL_END);
    text.contains(HEADER) || is_rpl || is_list_of_boards(bytes)
}

/// Whether the bytes are that program's `.vrs` file, which has 13 for each move: the board, the score from
/// 0 up, and the direction.
fn is_list_of_boards(bytes: &[u8]) -> bool {
    let score = |&[.., a, b, c, d, _]: &[u8; 13]| u32::from_le_bytes([a, b, c, d]);
    let (moves, rest) = bytes.as_chunks();
    let begins_game = |first: &[u8; 13]| score(first) == 0 && first[..8] != [0; 8];
    rest.is_empty() && moves.first().is_some_and(begins_game) && moves.is_sorted_by_key(score)
}
