//! The formation that the engine plays late on 4×4: its six largest tiles in a corner.
//!
//! ```text
//! L L L .
//! L L S .     S is the smallest of the six.
//! . . . .
//! . . . .
//! ```

use super::packed::cells;

pub const LARGER: [u32; 5] = [0, 1, 2, 4, 5];
pub const SMALLEST: u32 = 6;
pub const BLOCK: u64 = cells(&LARGER) | cells(&[SMALLEST]);
