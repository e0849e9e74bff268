//! The engine's hand-set numbers. `docs/performance.md` shows the gain of each that changes how it values a board.

// The evaluation.

/// What is left of a 4×4 board's value when its largest tile is in no corner. The network alone lets
/// that tile wander for half of the early game, which is play that few people could follow.
pub const OUT_OF_CORNER: f32 = 0.85;
/// Until 4×4 has a 128 the network finds all boards equally safe, so the heuristic plays.
pub const END_OF_OPENING: u8 = 7;
/// On 4×4 the neural network plays from 8192 up. Few players get so far, so few pages need to fetch it.
pub const START_OF_LATE_GAME: u8 = 13;

// The search.

/// The general network overstates danger, so the search divides its odds of losing at the horizon by this.
/// Otherwise a tidier board would outweigh a loss that the search can see.
pub const GENERAL_ODDS_DIVISOR: f32 = 96.0;
/// With no more empty cells than this a loss may be near, so 4s are searched to the last ply.
pub const CROWDED_EMPTY_CELLS: u32 = 3;
/// Ends a search whose tree has stopped growing.
pub const DEEPEST: i16 = 14;
/// The next depth is expected to cost this many times as much as the last.
pub const DEPTH_COST_GROWTH: u64 = 4;
/// With the general network on 4×4, a smaller budget walks into forced slides.
pub const LEAST_4X4_BUDGET: u64 = 4000;
/// The neural network takes several times as long over a position as the general one, and needs fewer.
pub const NEURAL_BUDGET_DIVISOR: u64 = 8;

// Exact results.

/// The most boards in one solution, which no 3×3 game reaches. At 8 bytes a board, it bounds
/// the memory that a typed board can take.
pub const MOST_SOLVED_BOARDS: usize = 16_000_000;
/// The longest certain win that is looked for, and the cells of all the boards that the search may visit. A
/// board with enough tiles and no win uses them all. Eight times as many find one win in fifteen more.
pub const LONGEST_CERTAIN_WIN: u8 = 20;
pub const CERTAIN_WIN_CELLS: usize = 125_000;
