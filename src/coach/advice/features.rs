//! What a move does to a board, in the terms that players think in. All four corners are treated alike.

use super::plan::Plan;
use crate::{
    coach::{
        assessment::Chance,
        parameters::patterns::{
            LARGE_WITHIN, LEAST_LARGE, LEAST_WORTH_A_CORNER, NEARLY_ALL_LOCKED, TRAPPED_BELOW,
        },
    },
    engine::Odds,
    rules::{Board, Direction, Size},
};

/// The corner that holds the largest tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub cell: usize,
    pub exponent: u8,
    /// The one of the corner's two walls whose tiles add up to more. Its tiles are the big row.
    pub wall: Direction,
}

/// What one move does to a board, before its tile appears. A `u64` is a set, with a bit for each exponent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    pub chance: Option<Chance>,
    /// The exact chance of losing within a few moves.
    pub risk: f32,
    pub corner: Option<Corner>,
    /// The big row's wall, if the move pulls a large tile away from it.
    pub broken_row: Option<Direction>,
    /// The move shifts a tile of a formation that is nearly whole.
    pub shifts_formation: bool,
    /// For each direction, the chance that the new tile forces a slide that way.
    pub forced: [f32; 4],
    pub tiles: u64,
    /// The tiles of which there are two or more.
    pub pairs: u64,
    /// The tiles whose neighbours are all much larger.
    pub trapped: u64,
    /// The tiles that the move merges, and those that the next move could.
    pub merged: u64,
    pub lined_up: u64,
    /// The tiles that lie beside the next higher one, as in a chain that is ready to merge.
    pub links: u64,
    pub empty_cells: u32,
}

impl Corner {
    pub fn of(board: &Board) -> Option<Self> {
        use Direction::*;
        let (size, exponent) = (board.size(), board.highest());
        let load = |wall| wall_cells(size, wall).map(|cell| 1 << board.cells()[cell]);
        let load = |wall| load(wall).sum::<u128>();
        let corners = [
            (0, Up, Left),
            (size.columns() - 1, Up, Right),
            (size.cells() - size.columns(), Down, Left),
            (size.cells() - 1, Down, Right),
        ];
        let held = (corners.into_iter())
            .filter(|&(cell, ..)| board.cells()[cell] == exponent.max(LEAST_WORTH_A_CORNER))
            .map(|(cell, row, column)| Self {
                cell,
                exponent,
                wall: if load(row) >= load(column) {
                    row
                } else {
                    column
                },
            });
        held.max_by_key(|corner| load(corner.wall))
    }

    pub fn is_in_row(&self, size: Size, cell: usize) -> bool {
        wall_cells(size, self.wall).any(|other| other == cell)
    }

    fn is_row_broken(&self, board: &Board, direction: Direction) -> bool {
        let least = self.exponent.saturating_sub(LARGE_WITHIN).max(LEAST_LARGE);
        board.slide(direction).is_some_and(|slide| {
            wall_cells(board.size(), self.wall).any(|cell| {
                let ends_at = slide.destinations[cell].into();
                board.cells()[cell] >= least && !self.is_in_row(board.size(), ends_at)
            })
        })
    }
}

impl Features {
    /// `None` if the move is blocked.
    pub fn after(
        board: &Board,
        way: Direction,
        odds: Odds,
        chance: Option<Chance>,
        risk: f32,
    ) -> Option<Self> {
        let (slid, mut forced) = (board.slide(way)?.board, [0.0; 4]);
        for (tile, odds) in odds.of_tiles(&slid) {
            forced_slide(&slid.with(tile)).inspect(|&slide| forced[slide as usize] += odds);
        }
        Some(Self {
            chance,
            risk,
            corner: Corner::of(&slid),
            broken_row: (Corner::of(board).filter(|corner| corner.is_row_broken(board, way)))
                .map(|corner| corner.wall),
            shifts_formation: Plan::of(board).is_some_and(|plan| {
                plan.locked.count_ones() >= NEARLY_ALL_LOCKED && plan.is_shifted_by(board, way)
            }),
            forced,
            tiles: tiles_where(&slid, |_, _| true),
            pairs: Self::pairs_on(&slid),
            trapped: tiles_where(&slid, |cell, tile| {
                neighbours(&slid, cell).all(|other| other >= tile + TRAPPED_BELOW)
            }),
            merged: merged(board, way),
            lined_up: merged(&slid, Direction::Left) | merged(&slid, Direction::Up),
            links: tiles_where(&slid, |cell, tile| {
                neighbours(&slid, cell).any(|other| other == tile + 1)
            }),
            empty_cells: slid.empty_cells().count_ones(),
        })
    }

    pub fn pairs_on(board: &Board) -> u64 {
        tiles_where(board, |cell, tile| board.cells()[..cell].contains(&tile))
    }
}

/// The move that the player is forced into, if every legal move takes the largest tile from its corner or breaks the big row.
pub fn forced_slide(board: &Board) -> Option<Direction> {
    let corner = Corner::of(board)?;
    let mut harmful = None;
    for way in Direction::ALL {
        let Some(slide) = board.slide(way) else {
            continue;
        };
        if Corner::of(&slide.board).is_some() && !corner.is_row_broken(board, way) {
            return None;
        }
        harmful.get_or_insert(way);
    }
    harmful
}

fn wall_cells(size: Size, wall: Direction) -> impl Iterator<Item = usize> {
    (0..wall.lines_and_length(size)[0]).map(move |line| wall.cell(size, line, 0))
}

/// The exponents beside a cell, with 0 for an empty cell.
fn neighbours(board: &Board, cell: usize) -> impl Iterator<Item = u8> {
    let (size, cells) = (board.size(), board.cells());
    let (y, x) = size.row_and_column(cell);
    let beside = [
        (x > 0).then(|| cell - 1),
        (x + 1 < size.columns()).then_some(cell + 1),
        (y > 0).then(|| cell - size.columns()),
        (y + 1 < size.rows()).then_some(cell + size.columns()),
    ];
    beside.into_iter().flatten().map(|cell| cells[cell])
}

/// A bit for the exponent of each tile that passes a test of its cell and its exponent.
fn tiles_where(board: &Board, passes: impl Fn(usize, u8) -> bool) -> u64 {
    let passing = board.tiles().filter(|&(cell, tile)| passes(cell, tile));
    passing.fold(0, |tiles, (_, tile)| tiles | 1 << tile)
}

fn merged(board: &Board, way: Direction) -> u64 {
    board.slide(way).map_or(0, |slide| {
        tiles_where(board, |cell, tile| {
            slide.board.cells()[usize::from(slide.destinations[cell])] != tile
        })
    })
}
