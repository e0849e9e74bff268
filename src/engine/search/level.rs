//! How much work a move may cost.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Quick,
    Fast,
    #[default]
    Standard,
}

impl Level {
    /// The positions that a move may cost. Work is counted and never timed, so that every
    /// machine plays the same game.
    pub const fn budget(self) -> u64 {
        match self {
            Self::Quick => 1_000,
            Self::Fast => 4_000,
            Self::Standard => 16_000,
        }
    }
}
