//! The engine's hand-set numbers. `docs/performance.md` shows what play loses without each.

// The evaluation.

/// What is left of a 4×4 board's value when its largest tile is in no corner. The network alone lets
/// that tile wander for half of the early game, which is play that few people could follow.
pub const OUT_OF_CORNER: f32 = 0.85;
/// The heuristic penalty that halves a board's value. Real penalties are far smaller, so that any
/// risk of losing outweighs them.
pub const HALVING_PENALTY: f32 = 50_000.0;
/// Until 4×4 has a 128 the network finds all boards equally safe, so the heuristic plays.
pub const END_OF_OPENING: u8 = 7;
/// The tables are for 8192 and up. Few players get so far, so few pages need to fetch them.
pub const START_OF_LATE_GAME: u8 = 13;

// What the search believes.

/// Learnt values overstate danger, so the search divides the odds of losing at its horizon by this.
/// Otherwise a tidier board would outweigh a loss that the search can see.
pub const HORIZON_ODDS_DIVISOR: f32 = 6.0;
/// Divides them again on 4×4 before the late game, where the engine recovers from nearly
/// any disorder.
pub const EARLY_ODDS_DIVISOR: f32 = 16.0;

// What the search skips.

/// Within the tree, a move is searched only if its static value is within this share of the best.
pub const PRUNING_MARGIN: f32 = 0.12;
/// At the root, a move is dropped while it trails by this, divided by the depth.
pub const ROOT_MARGIN: f32 = 0.2;
/// Learnt values are compared by their odds, with the margins multiplied by this. A share of the best
/// value would drop the one safe move on a board where all look poor.
pub const ODDS_MARGIN_FACTOR: f32 = 6.0;
/// With no more empty cells than this a loss may be near, so 4s are searched to the last ply, and a
/// clear leader does not end the search.
pub const CROWDED_EMPTY_CELLS: u32 = 3;

// What the search spends.

/// Ends a search whose tree has stopped growing.
pub const DEEPEST: i16 = 14;
/// The bounds on how many times more the next depth is expected to cost than the last.
pub const DEPTH_COST_GROWTH: [u64; 2] = [2, 6];
/// A 4×4 game is nearly always lost with many tiles from 32 up on the board, so each doubles the
/// budget, between these counts.
pub const HARD_TILE: u8 = 5;
pub const HARD_TILE_COUNTS: [usize; 2] = [5, 9];
/// The mean of those doublings over a game, which keeps a level's budget an average.
pub const MEAN_DOUBLING: u64 = 90;
/// Before the late game on 4×4, a smaller budget walks into forced slides.
pub const LEAST_EARLY_BUDGET: u64 = 4000;
/// The late network takes about three times as long over a position as the general one, and needs fewer.
pub const LATE_BUDGET_DIVISOR: u64 = 8;

// Endgames and exact results.

/// The search over an endgame's network follows a line while it is this likely.
pub const LEAST_ENDGAME_LIKELIHOOD: f32 = 0.02;
/// Each move makes a line's likelihood fade by this factor, or a line of forced tiles would never end.
pub const FADE_FOR_EACH_MOVE: f32 = 0.8;
/// Below this chance an endgame's estimate is mostly noise, and the engine plays to survive.
pub const LEAST_ENDGAME_CHANCE: f32 = 0.02;
/// What is left of the chance for each move with a locked tile out of place. Otherwise such boards, which
/// are learnt from free play, would look better than those that the solution has.
pub const MOVE_OUT_OF_FORMATION: f32 = 0.97;
/// A shift of the locked tiles is often overrated, so it counts as the best move only if it looks this
/// many times better than any other.
pub const CLEAR_LEAD_OF_SHIFT: f32 = 2.0;
/// What the match counts for if it leaves the locked tiles out of place, where they may never merge.
pub const WIN_OUT_OF_FORMATION: f32 = 0.5;
/// The most boards in one solution, which no 3×3 game reaches. At 8 bytes a board, it bounds
/// the memory that a typed board can take.
pub const MOST_SOLVED_BOARDS: usize = 16_000_000;
/// The longest certain win that is looked for, and the cells of all the boards that the search may visit. A
/// board with enough tiles and no win uses them all. Eight times as many find one win in fifteen more.
pub const LONGEST_CERTAIN_WIN: u8 = 20;
pub const CERTAIN_WIN_CELLS: usize = 125_000;
