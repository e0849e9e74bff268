//! Par is the value of a good board at a checkpoint. What lies past a checkpoint counts as a share of par.
//!
//! That takes out of a value the dangers that every board has ahead of it. They would drown the small risks
//! that a move can avoid.

use twenty48::internals::boards::symmetry::tile_sum;

/// A checkpoint comes each time that the sum of the tiles grows by this much.
const SPACING: u32 = 128;
/// It comes this far past a round sum, when the merges there are over.
const DELAY: u32 = 40;
/// The share of boards that are better than par.
const ABOVE_PAR: f32 = 0.2;
/// The share by which one board can move the estimate of what par lacks from 1.
const STEP: f32 = 0.02;

/// What par lacks from 1, at each checkpoint.
pub struct Par(Vec<f32>);

impl Default for Par {
    fn default() -> Self {
        // No packed board has a greater sum.
        Self(vec![0.01; (16 << 15) / SPACING as usize])
    }
}

impl Par {
    /// Par at the checkpoint that is passed when a tile of this value joins a board, or 1 if none is.
    pub fn passed(&self, after: u64, tile: u32) -> f32 {
        checkpoint(after, tile).map_or(1.0, |index| 1.0 - self.0[index])
    }

    /// Takes note that the best move was worth `value`, when the tile had joined the board.
    pub fn observe(&mut self, after: u64, tile: u32, value: f32) {
        if let Some(lack) = checkpoint(after, tile).map(|index| &mut self.0[index]) {
            let is_above = value >= 1.0 - *lack;
            *lack = (*lack * (1.0 + STEP * (ABOVE_PAR - f32::from(is_above)))).clamp(1e-4, 0.9);
        }
    }
}

fn checkpoint(after: u64, tile: u32) -> Option<usize> {
    let sum = (tile_sum(after) + tile).checked_sub(DELAY)?;
    (sum % SPACING < tile).then_some((sum / SPACING) as usize)
}
