//! How many rows and columns a board has.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::line::LONGEST;

pub const SIDES: RangeInclusive<usize> = 2..=LONGEST;
/// On fewer cells a game is over before it has begun.
pub const FEWEST_CELLS: usize = 8;
pub const MOST_CELLS: usize = LONGEST * LONGEST;

/// The rows and columns of a board. A size is typed and stored as `3x4`, rows first, or as `4` for a
/// square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    pub const TWO_BY_FOUR: Self = Self::new(2, 4).unwrap();
    pub const THREE_BY_THREE: Self = Self::new(3, 3).unwrap();
    pub const THREE_BY_FOUR: Self = Self::new(3, 4).unwrap();
    pub const FOUR_BY_FOUR: Self = Self::new(4, 4).unwrap();

    pub const fn new(rows: usize, columns: usize) -> Option<Self> {
        const fn is_side(side: usize) -> bool {
            *SIDES.start() <= side && side <= *SIDES.end()
        }
        match is_side(rows) && is_side(columns) && rows * columns >= FEWEST_CELLS {
            true => Some(Self {
                rows: rows as u8,
                columns: columns as u8,
            }),
            false => None,
        }
    }

    pub fn square_of(cells: usize) -> Option<Self> {
        Self::new(cells.isqrt(), cells.isqrt()).filter(|size| size.cells() == cells)
    }

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        SIDES.flat_map(|rows| SIDES.filter_map(move |columns| Self::new(rows, columns)))
    }

    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    pub fn is_square(self) -> bool {
        self.rows == self.columns
    }

    pub fn longer_side(self) -> usize {
        self.rows().max(self.columns())
    }

    /// Turned, if need be, to have no more rows than columns. It is the same game either way.
    pub fn landscape(self) -> Self {
        Self {
            rows: self.rows.min(self.columns),
            columns: self.rows.max(self.columns),
        }
    }

    /// The row and the column of a cell, which is counted in row order.
    pub fn row_and_column(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    /// The tile that wins: one that good play makes nearly always, and careless play seldom.
    pub fn goal(self) -> u64 {
        match self.cells() {
            ..=9 => 256,
            10..=11 => 512,
            12..=15 => 1024,
            16..=19 => 2048,
            20..=24 => 4096,
            25..=35 => 8192,
            36..=48 => 16384,
            49..=63 => 32768,
            _ => 65536,
        }
    }
}

#[cfg(any(test, feature = "internals"))]
impl From<u8> for Size {
    fn from(side: u8) -> Self {
        Self::new(side.into(), side.into()).expect("the side of a square board")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_square() {
            true => write!(f, "{}", self.rows),
            false => write!(f, "{}x{}", self.rows, self.columns),
        }
    }
}

impl FromStr for Size {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (rows, columns) = text
            .split_once(['x', 'X', '×', '*'])
            .unwrap_or((text, text));
        let side = |typed: &str| typed.trim().parse().map_err(drop);
        Self::new(side(rows)?, side(columns)?).ok_or(())
    }
}

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.is_square() {
            true => to.serialize_u8(self.rows),
            false => to.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = serde_json::Value::deserialize(from)?.to_string();
        (text.trim_matches('"').parse()).map_err(|()| D::Error::custom("not a size"))
    }
}
