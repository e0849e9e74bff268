//! How far the search should trust a model's values.

#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// How many times a value overstates the odds of losing. Values are learnt from play that does
    /// not look ahead, so unchecked a little untidiness would outweigh a loss that is in plain sight.
    pub gloom: f32,
    /// With this, moves are compared by their odds, and each unit of slack allows a rival this much
    /// worse ones. A share of the best value would drop a rival too soon where all moves look poor.
    pub tolerance: Option<f32>,
}

impl Temper {
    pub const PLAIN: Self = Self {
        gloom: 1.0,
        tolerance: None,
    };

    /// The value below which a move is not worth following, beside one that is worth `best`.
    #[inline(always)]
    pub fn least_rival(self, best: f32, slack: f32) -> f32 {
        match self.tolerance {
            Some(tolerance) => scale_odds(best, 1.0 / (1.0 + slack * tolerance)).min(best),
            None => best * (1.0 - slack),
        }
    }
}

/// The value whose odds are `factor` times those of `value`.
#[inline(always)]
pub fn scale_odds(value: f32, factor: f32) -> f32 {
    factor * value / (1.0 + (factor - 1.0) * value)
}
