//! The coach's hand-set numbers. `docs/performance.md` shows what advice loses without the factors.

/// How the simulated people play. The weights in `assets/coach` were learnt from these.
pub mod players {
    /// Each cell of the snake counts for this share of the one before.
    pub const FALL_ALONG_SNAKE: f32 = 0.62;
    /// A tile counts for this many of the tile below it. It is above 2, so that merging pays.
    pub const TILE_GROWTH: f32 = 2.4;
    /// Against a 2 in the corner.
    pub const EMPTY_CELL_WORTH: f32 = 0.5;
    /// For the casual player, the club player and the expert. On 4×4 the first then makes 512 in a
    /// typical game, the second 2048 in about 60% of games, and the third 4096.
    pub const PERCENT_LOOKING_AHEAD: [u64; 3] = [15, 95, 100];

    /// The exponents from which a game counts as a club player's, and as an expert's. Each is a
    /// tile that the player below seldom makes.
    pub const fn tiles_of_club_and_expert(cells: usize) -> [u8; 2] {
        match cells {
            ..=8 => [7, 9],
            9 => [8, 10],
            10..=12 => [9, 11],
            13..=19 => [10, 13],
            20..=25 => [12, 14],
            // Even blind play makes any tile here.
            _ => [u8::MAX; 2],
        }
    }

    /// Any game is an expert's if the engine agrees with this many moves of a sample, which no snake
    /// player does.
    pub const EXPERT_SAMPLE: usize = 50;
    pub const EXPERT_AGREEMENT: usize = 40;
}

/// The length and number of trial games, which are set by how long a player will wait.
pub mod trials {
    /// A tile is played for only if the smaller ones lack no more than this of it.
    pub const fn furthest_tile(longer_side: usize) -> u64 {
        if longer_side <= 4 { 2048 } else { 256 }
    }
    /// If the expert loses none of the first so many games after a move, no more are played.
    pub const FIRST_EXPERT_TRIALS: u32 = 40;
    /// With a side longer than 4, a survival chance is the share of trials that last this many moves.
    pub const SURVIVAL_MOVES: u32 = 25;
    pub const SURVIVAL_TRIALS: u32 = 96;
    /// The rest are played only if one of the first few is lost.
    pub const FIRST_SURVIVAL_TRIALS: u32 = 12;
    /// None are played after a move that leaves more empty cells than this.
    pub const SAFE_EMPTY_CELLS: u32 = 5;
}

/// From survival chances to grades.
pub mod grades {
    /// The least cost of each grade, as a share of the hint's survival chance.
    pub const SLIP: f32 = 0.04;
    pub const MISTAKE: f32 = 0.1;
    pub const BLUNDER: f32 = 0.25;
    /// A cost is a share of at least this chance, or every move of a hopeless game would be a blunder.
    pub const LEAST_CHANCE_AT_STAKE: f32 = 0.3;
    /// What luck alone can put between two moves' shares of trials.
    pub const TRIAL_NOISE: f32 = 0.06;
    /// From 512 up, giving up the corner is at least a slip, even where it could be won back.
    pub const ALWAYS_WORTH_A_CORNER: u8 = 9;
    /// On fewer cells than 4×4 the snake is often plainly wrong, so the engine checks each cost. It looks
    /// as many moves deeper as there is time for.
    pub const fn check_depth(cells: usize) -> Option<i16> {
        match cells {
            ..=9 => Some(4),
            10..=12 => Some(2),
            _ => None,
        }
    }
    /// A cost may be this many times what that check finds, since the engine recovers more easily.
    pub const CHECK_ALLOWANCE: f32 = 1.4;
    /// The hint leaves the engine's move only for one that is this much better for a person. With no
    /// margin, noise in their survival chances takes the hint out of the corner.
    pub const HINT_MARGIN: f32 = 1.02;
    /// An estimated chance must be this much better than the engine's move to become the hint.
    pub const ESTIMATE_NOISE: f32 = 0.005;
    /// Below these the target is as good as lost, and moves are graded by survival. A small estimate is
    /// mostly noise.
    pub const LEAST_EXACT_CHANCE: f32 = 0.001;
    pub const LEAST_ESTIMATE: f32 = 0.02;
}

/// Which difference between two moves is worth naming. These choose words, and change no grade.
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
    /// A trapped new tile is a small harm, so its chance must differ by more.
    pub const LIKELY_TRAP: f32 = 0.15;
    /// Pairs of 2s and 4s come and go at every move, so only 8s and above are named.
    pub const NOTABLE_PAIR: u8 = 3;
    /// Where nothing else sets two moves apart, even this gap between two chances is named.
    pub const SLIGHT_CHANCE: f32 = 0.01;
    /// A formation is at least three tiles, from 64 up. With five, a shift is hard to undo.
    pub const LEAST_LOCKED: u8 = 6;
    pub const FEWEST_LOCKED: u32 = 3;
    pub const NEARLY_ALL_LOCKED: u32 = 5;
}

/// What a review shows of a game.
pub mod review {
    /// As many as a player will look at.
    pub const MOST_MISTAKES: usize = 5;
    /// A lost corner is shown beyond those, but blind play on a large board loses hundreds.
    pub const MOST_WITH_LOST_CORNERS: usize = 8;
    pub const MOST_GOOD_MOVES: usize = 2;
    pub const MOST_PUZZLES: usize = 3;
    /// Mistakes this close together are one episode, and make one moment.
    pub const RUN_MOVES: usize = 20;
    /// A good move is worth showing only on a board with no more empty cells than this.
    pub const TIGHT_EMPTY_CELLS: u32 = 3;
    /// A corner that is not won back within this many moves counts as lost.
    pub const CORNER_LOST_AFTER: usize = 10;
    /// A game that goes on for longer after a mistake or a bad tile has recovered from it.
    pub const DECIDES_WITHIN: usize = 200;

    /// A smaller lasting fall in the survival chance explains no loss, which is then a slow decline.
    pub const LEAST_HARM: f32 = 0.03;
    /// An earlier cause is preferred if it did this share of the greatest harm. Otherwise the blame
    /// goes to the last blunder of a game that was already in trouble.
    pub const ROOT_CAUSE_SHARE: f32 = 0.4;
    /// What happens more than one time in three is not bad luck.
    pub const BAD_LUCK_CHANCE: f32 = 0.34;
    /// A tile that raised the exact risk by this much is explained by that risk.
    pub const NOTABLE_RISE_IN_RISK: f32 = 0.3;

    /// Accuracy is the share of the chance that is kept over this many moves, so that long games and
    /// short ones compare.
    pub const ACCURACY_MOVES: usize = 100;
    /// One fatal move would otherwise make any game's accuracy 0.
    pub const MOST_COUNTED_COST: f32 = 0.9;
    /// In standard deviations. Less luck than this is called average.
    pub const NOTABLE_LUCK: f32 = 1.0;

    /// A puzzle's answer must stand under a search that is this much longer, and deeper.
    pub const PUZZLE_BUDGET_FACTOR: u64 = 20;
    pub const PUZZLE_EXTRA_DEPTH: i16 = 3;
}
