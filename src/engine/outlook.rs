//! What the engine thinks of a packed afterstate without searching, by the network that it would search with.

use super::{
    boards::{
        Formation, Grid, Packed,
        packed::{cells_from, pack},
        symmetry::upright,
    },
    evaluation::{
        Evaluator, General, Late,
        endgame::Endgame,
        general::TrainingSetup,
        late::{is_cornered, is_in_formation},
    },
    parameters::START_OF_LATE_GAME,
    tables::Tables,
};

/// Each network has a scale of its own, so a value means nothing without its source.
pub struct Outlook {
    /// The afterstate in landscape, with most of its tiles' sum at the top left.
    pub upright: u64,
    pub source: Source,
    /// The network's value of the afterstate, from 0 to 1.
    pub value: f32,
}

/// The network that gave a value.
#[derive(Clone, Copy)]
pub enum Source {
    General { is_cornered: bool },
    Late,
    Endgame(Endgame),
}

impl Source {
    /// The block has four endgames, and the snake three.
    pub const COUNT: usize = 3 + 4 + 3;

    pub fn index(self) -> usize {
        match self {
            Self::General { is_cornered } => usize::from(is_cornered),
            Self::Late => 2,
            Self::Endgame(endgame) => {
                let all = Formation::ALL.into_iter().flat_map(Endgame::all_in);
                3 + all.take_while(|&other| other != endgame).count()
            }
        }
    }
}

impl Outlook {
    /// `None` if a table is missing.
    #[inline]
    pub fn of(tables: &Tables, grid: &Packed, after: u64) -> Option<Self> {
        let upright = upright(after, grid.size());
        let is_late = cells_from(after, START_OF_LATE_GAME) != 0;
        let (source, value) = if is_late && let Some((endgame, turned, _)) = Endgame::of(after) {
            let network = tables.endgame_network(endgame)?;
            (Source::Endgame(endgame), endgame.estimate(network, turned))
        } else if is_late && is_in_formation(upright) {
            let late = Late::new(tables.late_weights()?, upright);
            (Source::Late, late.value(grid, upright))
        } else {
            let training = TrainingSetup::on(grid.size())?;
            let lowered = match cells_from(after, training.highest + 1) {
                0 => after,
                _ => pack(&grid.unpack(after), training.highest).unwrap_or(after),
            };
            let general = General::new(tables.networks(grid.size())?, training, lowered);
            let is_cornered = is_cornered(upright);
            (
                Source::General { is_cornered },
                general.value(grid, lowered),
            )
        };
        Some(Self {
            upright,
            source,
            value,
        })
    }
}
