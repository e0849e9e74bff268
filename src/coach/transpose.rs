//! Swaps the rows and the columns of a board that is packed into 64 bits.

/// Swaps the corners of each 2×2 block, and then the blocks themselves.
#[inline(always)]
pub fn transpose(board: u64) -> u64 {
    let swap = |bits: u64, mask: u64, distance: u32| {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    };
    swap(
        swap(board, 0x0000_f0f0_0000_f0f0, 12),
        0x0000_0000_ff00_ff00,
        24,
    )
}
