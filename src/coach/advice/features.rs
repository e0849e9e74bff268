//! What a move does to a board, in the terms that players think in. All four corners are treated alike.

use super::plan::Plan;
use crate::{
    coach::parameters::patterns::{
        LARGE_WITHIN, LEAST_LARGE, LEAST_WORTH_A_CORNER, NEARLY_ALL_LOCKED, TRAPPED_BELOW,
    },
    engine::{Odds, boards::bits},
    rules::{Board, Direction, Size, spawn::NewTile},
};

/// The corner that holds the largest tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    pub cell: usize,
    pub exponent: u8,
    /// Of the corner's two walls, the one whose tiles add up to more. Its tiles are the big row.
    pub wall: Direction,
}

/// What one move does to a board, before its tile appears.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    pub corner: Option<Corner>,
    /// The big row's wall, if the move pulls a large tile away from it.
    pub broken_row: Option<Direction>,
    /// It moves a tile of a formation that is nearly whole.
    pub shifts_formation: bool,
    /// The chance that the new tile leaves only moves that break up the corner.
    pub forced_chance: f32,
    /// The likeliest such move.
    pub forced_slide: Option<Direction>,
    pub trapped_count: usize,
    /// The exponent of the trapped tile that has the largest neighbours.
    pub trapped: u8,
    /// The chance that the new tile is trapped where it lands.
    pub trap_chance: f32,
    /// The exponent of the largest tiles that merged, or 0.
    pub merged: u8,
    /// The same for tiles that the next move could merge.
    pub lined_up: u8,
    /// The same for tiles that, more often than not, the next move can line up or merge.
    pub within_reach: u8,
    /// A bit for each exponent that lies beside the next higher one, as in a chain that is ready to merge.
    pub links: u64,
    pub empty_cells: u32,
    /// The doublings between neighbouring tiles, summed.
    pub roughness: u32,
}

impl Corner {
    pub fn of(board: &Board) -> Option<Self> {
        use Direction::*;
        let (size, exponent) = (board.dimensions(), board.highest());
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
            wall_cells(board.dimensions(), self.wall).any(|cell| {
                let ends_at = slide.destinations[cell].into();
                board.cells()[cell] >= least && !self.is_in_row(board.dimensions(), ends_at)
            })
        })
    }
}

impl Features {
    /// `None` if the move is blocked.
    pub fn after(board: &Board, direction: Direction, odds: Odds) -> Option<Self> {
        let slid = board.slide(direction)?.board;
        let (mut forced, mut trap_chance, mut reaches) = ([0.0; 4], 0.0, Vec::new());
        for (tile, chance) in new_tiles(&slid, odds) {
            let next = slid.with(tile);
            if let Some(slide) = forced_slide(&next) {
                forced[slide as usize] += chance;
            }
            if trapped_tiles(&next).any(|(cell, _)| cell == tile.cell) {
                trap_chance += chance;
            }
            reaches.push((reach(&next), chance));
        }
        let chance_of_reaching = |least: u8| -> f32 {
            let enough = reaches.iter().filter(|&&(reach, _)| reach >= least);
            enough.map(|(_, chance)| chance).sum()
        };
        let trapped =
            Vec::from_iter(trapped_tiles(&slid).map(|(cell, least)| (least, slid.cells()[cell])));
        let steps = slid.tiles().flat_map(|(cell, exponent)| {
            let larger = neighbours(&slid, cell).filter(move |&other| other > exponent);
            larger.map(move |other| u32::from(other - exponent))
        });
        let is_linked =
            |&(cell, tile): &(usize, u8)| neighbours(&slid, cell).any(|other| other == tile + 1);
        Some(Self {
            links: (slid.tiles().filter(is_linked)).fold(0, |links, (_, tile)| links | 1 << tile),
            shifts_formation: Plan::of(board).is_some_and(|plan| {
                plan.locked.count_ones() >= NEARLY_ALL_LOCKED
                    && plan.is_shifted_by(board, direction)
            }),
            corner: Corner::of(&slid),
            broken_row: (Corner::of(board).filter(|corner| corner.is_row_broken(board, direction)))
                .map(|corner| corner.wall),
            forced_chance: forced.iter().sum(),
            forced_slide: (Direction::ALL.into_iter())
                .filter(|&way| forced[way as usize] > 0.0)
                .max_by(|&a, &b| forced[a as usize].total_cmp(&forced[b as usize])),
            trapped_count: trapped.len(),
            trapped: trapped.iter().max().map_or(0, |&(_, exponent)| exponent),
            merged: largest_merge(board, direction),
            lined_up: lined_up(&slid),
            within_reach: (0..=slid.highest())
                .rfind(|&least| chance_of_reaching(least) > 0.499)
                .unwrap_or(0),
            trap_chance,
            empty_cells: slid.empty_cells().count_ones(),
            roughness: steps.sum(),
        })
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

/// Each tile that can appear, with its chance.
pub fn new_tiles(slid: &Board, odds: Odds) -> impl Iterator<Item = (NewTile, f32)> {
    let empty = slid.empty_cells();
    bits(empty).flat_map(move |cell| {
        [(1, odds.two), (2, odds.four)].map(|(exponent, chance)| {
            let cell = cell as usize;
            (
                NewTile { cell, exponent },
                chance / empty.count_ones() as f32,
            )
        })
    })
}

fn wall_cells(size: Size, wall: Direction) -> impl Iterator<Item = usize> {
    (0..wall.lines_and_length(size)[0]).map(move |line| wall.cell(size, line, 0))
}

/// The exponents beside a cell, with 0 for an empty cell.
fn neighbours(board: &Board, cell: usize) -> impl Iterator<Item = u8> {
    let (size, cells) = (board.dimensions(), board.cells());
    let (y, x) = size.row_and_column(cell);
    let beside = [
        (x > 0).then(|| cell - 1),
        (x + 1 < size.columns()).then_some(cell + 1),
        (y > 0).then(|| cell - size.columns()),
        (y + 1 < size.rows()).then_some(cell + size.columns()),
    ];
    beside.into_iter().flatten().map(|cell| cells[cell])
}

/// Each trapped tile's cell, and the exponent of its smallest neighbour.
fn trapped_tiles(board: &Board) -> impl Iterator<Item = (usize, u8)> {
    board.tiles().filter_map(|(cell, exponent)| {
        let least = neighbours(board, cell).min()?;
        (least >= exponent + TRAPPED_BELOW).then_some((cell, least))
    })
}

pub fn has_trapped_tile(board: &Board, exponent: u8) -> bool {
    trapped_tiles(board).any(|(cell, _)| board.cells()[cell] == exponent)
}

fn lined_up(board: &Board) -> u8 {
    largest_merge(board, Direction::Left).max(largest_merge(board, Direction::Up))
}

/// The largest pair that one move can merge or line up, without giving up the corner.
fn reach(board: &Board) -> u8 {
    let pair_after = |way: Direction| {
        let slid = board.slide(way)?.board;
        (Corner::of(&slid).is_some() || Corner::of(board).is_none())
            .then(|| largest_merge(board, way).max(lined_up(&slid)))
    };
    (Direction::ALL.into_iter().filter_map(pair_after).max()).unwrap_or(0)
}

fn largest_merge(board: &Board, direction: Direction) -> u8 {
    let merged = board.slide(direction).and_then(|slide| {
        let has_grown = |&(cell, exponent): &(usize, u8)| {
            slide.board.cells()[usize::from(slide.destinations[cell])] != exponent
        };
        (board.tiles().filter(has_grown))
            .map(|(_, exponent)| exponent)
            .max()
    });
    merged.unwrap_or(0)
}
