//! The coach's hand-set numbers.

/// How the simulated people value a board. The networks in `assets/coach` were learnt from their play.
pub mod players {
    /// Each cell of the snake counts for this share of the one before.
    pub const FALL_ALONG_SNAKE: f32 = 0.62;
    /// A tile counts for this many of the tile below it. It is above 2, so that merging pays.
    pub const TILE_GROWTH: f32 = 2.4;
    /// The worth of an empty cell, beside that of a 2 in the corner.
    pub const EMPTY_CELL_WORTH: f32 = 0.5;
}

/// The numbers that lead from a board to its chances, and from chances to grades.
pub mod grades {
    /// The search over a player's network follows a line while it is this likely.
    pub const LEAST_LIKELIHOOD: f32 = 0.01;
    /// Each move makes a line's likelihood fade by this factor, or a line of forced tiles would never end.
    pub const FADE_FOR_EACH_MOVE: f32 = 0.8;
    /// The engine takes ten times as long over a move, so fewer of its lines are followed.
    pub const LEAST_LIKELIHOOD_FOR_ENGINE: f32 = 0.04;
    /// With more empty cells than this, a 4 does about what a 2 does, so the search tries only 2s.
    pub const MOST_EMPTY_CELLS_FOR_FOURS: u32 = 3;
    /// The least cost of each grade.
    pub const SLIP: f32 = 0.025;
    pub const MISTAKE: f32 = 0.1;
    pub const BLUNDER: f32 = 0.25;
    /// A move's cost is the chance that it gives away. Where the best chance is below the second of
    /// these, the cost is scaled up as if it were that, so that throwing a small chance away is still a
    /// blunder. Below the first it is scaled no further, or every move of a hopeless game would be one.
    pub const SCALED_CHANCES: [f32; 2] = [1.0 / 60.0, 1.0 / 3.0];
}

/// Which drawback of a move is worth naming. These choose words, and change no grade.
pub mod patterns {
    /// Until there is a 32, it does not matter where the largest tile is.
    pub const LEAST_WORTH_A_CORNER: u8 = 5;
    /// A tile belongs in the big row if it is a 16 or more, within four doublings of the largest.
    pub const LEAST_LARGE: u8 = 4;
    pub const LARGE_WITHIN: u8 = 4;
    /// A tile is trapped if every neighbour is this many doublings above it.
    pub const TRAPPED_BELOW: u8 = 2;
    /// A gap in the chance of losing that matters more than any pattern.
    pub const GRAVE_RISK: f32 = 0.2;
    /// A smaller gap between two chances would not convince a player.
    pub const NOTABLE_CHANCE: f32 = 0.04;
    /// Pairs of 2s and 4s come and go at every move, so only 8s and above are named.
    pub const NOTABLE_PAIR: u8 = 3;
    /// A formation is at least three tiles, from 64 up. With five, a shift is hard to undo.
    pub const LEAST_LOCKED: u8 = 6;
    pub const FEWEST_LOCKED: u32 = 3;
    pub const NEARLY_ALL_LOCKED: u32 = 5;
}

/// What a review shows of a game.
pub mod review {
    /// The most moments and puzzles of a review, which are as many as a player will look at.
    pub const MOST_SETBACKS: usize = 5;
    pub const MOST_GOOD_MOVES: usize = 2;
    pub const MOST_PUZZLES: usize = 3;
    /// Moves this close together are one episode, and make one moment.
    pub const EPISODE_MOVES: usize = 20;
    /// A good move is worth showing only on a board with no more empty cells than this.
    pub const TIGHT_EMPTY_CELLS: u32 = 3;
    /// What happens more than one time in three is not bad luck.
    pub const BAD_LUCK_CHANCE: f32 = 0.34;
    /// Less luck than this many standard deviations is called average.
    pub const NOTABLE_LUCK: f32 = 1.0;
    /// For the habit, a mistake with the corner or the big row counts this many times, since it leads to
    /// the trapped tiles and missed merges that follow.
    pub const ROOT_CAUSE_WEIGHT: f32 = 3.0;
    /// A game with fewer choices than this has no accuracy.
    pub const FEWEST_CHOICES: usize = 50;
    /// The least accuracy of fair, good and excellent play. `docs/performance.md` has the accuracy of some bots.
    pub const LEAST_ACCURACIES: [f32; 3] = [0.5, 0.75, 0.9];
}
