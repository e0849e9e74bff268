//! The logistic function, which turns a sum of weights into a value from 0 to 1.

use std::sync::LazyLock;

/// A stored weight is a signed byte, in steps of one over this.
pub const STEPS_IN_ONE: f32 = 32.0;
/// e to the power of minus one step. Written out, since `exp` may differ between platforms.
const FALL_IN_A_STEP: f64 = 0.969_233_234_476_344_1;
const SUMS: usize = 1 << 13;

#[derive(Clone, Copy)]
pub struct Logistic(&'static [f32; SUMS]);

impl Default for Logistic {
    fn default() -> Self {
        static VALUES: LazyLock<[f32; SUMS]> = LazyLock::new(|| {
            let (mut values, mut fall) = ([0.0; SUMS], 1.0);
            for steps in 0..SUMS / 2 {
                values[SUMS / 2 + steps] = (1.0 / (1.0 + fall)) as f32;
                values[SUMS / 2 - steps] = (fall / (1.0 + fall)) as f32;
                fall *= FALL_IN_A_STEP;
            }
            values
        });
        Self(&VALUES)
    }
}

impl Logistic {
    /// `steps` is the sum of up to 31 weights.
    #[inline(always)]
    pub fn of(self, steps: i32) -> f32 {
        self.0[(steps + SUMS as i32 / 2) as usize % SUMS]
    }

    /// The value for a sum that lies between two steps. It is below 1, however large the sum.
    #[inline(always)]
    pub fn interpolated(self, sum: f32) -> f32 {
        let place = (sum.clamp(-15.0, 15.0) + 15.0) * STEPS_IN_ONE;
        let (steps, part) = (
            place as i32 - 15 * STEPS_IN_ONE as i32,
            place - (place as i32) as f32,
        );
        self.of(steps) + part * (self.of(steps + 1) - self.of(steps))
    }
}
