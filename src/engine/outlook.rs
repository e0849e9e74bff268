//! What the engine thinks of a packed afterstate without searching, by the network that it would search with.

use super::{
    boards::{
        Formation, Grid, Packed, Symmetry,
        packed::{cells_from, cells_with},
    },
    evaluation::{
        Evaluator, General, Late,
        endgame::Endgame,
        general::Training,
        late::{is_cornered, is_in_formation},
    },
    parameters::START_OF_LATE_GAME,
    tables::Tables,
};

/// Each network has a scale of its own, so a value means nothing without its source.
pub struct Outlook {
    /// Which network gave the value: a number below [`Self::SOURCES`].
    pub source: usize,
    /// From 0 to 1.
    pub value: f32,
}

impl Outlook {
    /// The general network with the largest tile out of its corner and in it, the late network, and
    /// the networks of the block's four endgames and the snake's three.
    pub const SOURCES: usize = 10;
    pub const FIRST_ENDGAME: usize = 3;

    /// `None` if a table is missing.
    #[inline]
    pub fn of(tables: &Tables, grid: &Packed, after: u64) -> Option<Self> {
        let upright = Symmetry::upright(after).apply(after);
        let is_late = cells_from(after, START_OF_LATE_GAME) != 0;
        let (source, value) = if is_late && let Some((endgame, turned, _)) = Endgame::of(after) {
            let mut all = Formation::ALL.into_iter().flat_map(Endgame::all_in);
            let value = endgame.estimate(tables.endgame_network(endgame)?, turned);
            (
                Self::FIRST_ENDGAME + all.position(|other| other == endgame)?,
                value,
            )
        } else if is_late && is_in_formation(upright) {
            (
                2,
                Late::new(tables.late_weights()?, upright).value(grid, upright),
            )
        } else {
            let (training, mut lowered) = (Training::on(grid.size())?, after);
            if cells_from(after, training.highest + 1) != 0 {
                let gap = (1..=training.highest).rfind(|&tile| cells_with(after, tile) == 0);
                lowered -= gap.map_or(0, |gap| cells_from(after, gap));
            }
            let general = General::new(tables.networks(grid.size())?, training, lowered);
            (
                usize::from(is_cornered(upright)),
                general.value(grid, lowered),
            )
        };
        Some(Self { source, value })
    }
}
