//! What the engine thinks of a packed afterstate without searching, by the network that it would search with.

use super::{
    boards::{
        Grid, Packed,
        packed::highest,
        symmetry::{is_cornered, upright},
    },
    evaluation::{Evaluator, General, general::TrainingSetup},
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
    Neural,
}

impl Source {
    pub const COUNT: usize = 3;

    pub fn index(self) -> usize {
        match self {
            Self::General { is_cornered } => usize::from(is_cornered),
            Self::Neural => 2,
        }
    }
}

impl Outlook {
    /// `None` if a table is missing.
    #[inline]
    pub fn of(tables: &Tables, grid: &Packed, after: u64) -> Option<Self> {
        if let Some(neural) = tables.neural(grid.size(), highest(after)) {
            return Some(Self {
                upright: neural.features.turned(after),
                source: Source::Neural,
                value: neural.value(grid, after),
            });
        }
        let (networks, training) = (
            tables.networks(grid.size())?,
            TrainingSetup::on(grid.size())?,
        );
        let upright = upright(after, grid.size());
        Some(Self {
            upright,
            source: Source::General {
                is_cornered: is_cornered(upright),
            },
            value: General::new(networks, training, after).value(grid, after),
        })
    }
}
