//! The logistic function, which turns a sum of weights into a value from 0 to 1.

use std::sync::LazyLock;

/// A stored weight is a signed byte, in steps of one over this.
pub const STEPS_IN_ONE: f32 = 32.0;
pub const FINE_STEPS_IN_A_STEP: i32 = 256;
/// e to the power of minus one step. Written out, since `exp` may differ between platforms.
const FALL_IN_A_STEP: f64 = 0.969_233_234_476_344_1;
const SUMS: usize = 1 << 13;

/// A stored weight on a scale that is finest near 0, where most weights are. Among many weights, whole
/// steps would add up to more noise than there is between two moves.
#[inline(always)]
pub fn fine_steps(weight: i8) -> i32 {
    i32::from(weight) * (i32::from(weight).abs() + 32)
}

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
    /// `steps` is the sum of up to 31 weights, or of 51 on the fine scale.
    #[inline(always)]
    pub fn of(self, steps: i32) -> f32 {
        self.0[(steps + SUMS as i32 / 2) as usize % SUMS]
    }

    #[inline(always)]
    pub fn of_fine(self, fine_steps: i32) -> f32 {
        let steps = fine_steps.div_euclid(FINE_STEPS_IN_A_STEP);
        let part = fine_steps.rem_euclid(FINE_STEPS_IN_A_STEP) as f32 / FINE_STEPS_IN_A_STEP as f32;
        self.of(steps) + part * (self.of(steps + 1) - self.of(steps))
    }
}
