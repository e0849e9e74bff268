//! What a 4×4 player is doing: which formation holds the large tiles, and which tile is being built.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    coach::{
        formation::{Formation, SMALLEST},
        parameters::patterns::{FEWEST_LOCKED, LEAST_LOCKED},
    },
    engine::boards::Symmetry,
    rules::{Board, Direction, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub formation: Formation,
    /// The exponent of the smallest locked tile, which waits for its match.
    pub building: u8,
    /// A bit for the cell of each locked tile.
    pub locked: u16,
}

impl Plan {
    /// The formation that holds most of the largest tiles. Three in a row count as a snake.
    pub fn of(board: &Board) -> Option<Self> {
        if board.size() != Size::FOUR_BY_FOUR {
            return None;
        }
        let mut tiles = Vec::from_iter(board.tiles().filter(|&(_, tile)| tile >= LEAST_LOCKED));
        tiles.sort_by_key(|&(_, tile)| Reverse(tile));
        let fit = |formation: Formation, symmetry: Symmetry| {
            let path = Vec::from_iter(formation.larger().into_iter().chain([SMALLEST]));
            let (mut places, mut plan) = (
                0u8,
                Self {
                    formation,
                    building: u8::MAX,
                    locked: 0,
                },
            );
            let turned = |cell: usize| symmetry.apply(1 << (4 * cell)).trailing_zeros() / 4;
            let mut whole = None;
            for &(cell, tile) in &tiles {
                match path.iter().position(|&other| other == turned(cell)) {
                    Some(place) if tile < plan.building => places |= 1 << place,
                    _ if tile == plan.building => continue,
                    _ => break,
                }
                (plan.building, plan.locked) = (tile, plan.locked | 1 << cell);
                // In any order, but with no gap on the way from the corner.
                whole = (places & (places + 1) == 0).then_some(plan).or(whole);
            }
            let is_cornered = tiles.first().is_some_and(|&(cell, _)| turned(cell) == 0);
            let fewest = if is_cornered {
                FEWEST_LOCKED
            } else {
                path.len() as u32
            };
            whole.filter(|plan| plan.locked.count_ones() >= fewest)
        };
        let fits = |formation| Symmetry::all().filter_map(move |symmetry| fit(formation, symmetry));
        (Formation::ALL.into_iter().flat_map(fits)).max_by_key(|plan| plan.locked.count_ones())
    }

    /// Whether a move shifts a locked tile without merging it.
    pub fn is_shifted_by(self, board: &Board, direction: Direction) -> bool {
        board.slide(direction).is_some_and(|slide| {
            let shifts = |(cell, tile): (usize, u8)| {
                let end = usize::from(slide.destinations[cell]);
                self.locked >> cell & 1 == 1 && end != cell && slide.board.cells()[end] == tile
            };
            board.tiles().any(shifts)
        })
    }
}
