//! Master play: large files that the engine uses where its built-in weights fall short. It plays
//! on without any that it lacks.

pub mod book;
pub mod endgame;
pub mod late;
mod shelf;
pub mod small;

pub use shelf::{Shelf, Volume};

use super::{
    packed::{FULL_NIBBLE, Packed, pack},
    symmetry::View,
};
use crate::rules::Board;
use late::Late;

/// On 4×4, from 8192 up. Below that the built-in weights seldom lose, and few players get further.
pub const START_OF_LATE: u8 = 13;

/// What is used on a board of this size whose highest tile has this exponent.
pub fn volumes_for(size: usize, highest: u8) -> &'static [Volume] {
    match (size, highest) {
        (3, _) => &[Volume::SmallBook],
        (4, START_OF_LATE..) => &[Volume::LateWeights, Volume::EndgameBook],
        _ => &[],
    }
}

/// `None` unless it is a late 4×4 board.
fn pack_late(board: &Board) -> Option<u64> {
    let highest = board.highest();
    if board.size() != 4 || highest < START_OF_LATE {
        return None;
    }
    let needs_room_to_merge = board.tiles().filter(|&(_, tile)| tile == highest).count() > 1;
    pack(board, FULL_NIBBLE - u8::from(needs_room_to_merge))
}

impl Shelf {
    /// The index of the move of perfect play, where a book has it.
    pub fn book_move(&self, board: &Board) -> Option<usize> {
        if board.size() == 3 && board.highest() <= book::HIGHEST {
            return small::book_move(self.small_book()?, pack(board, book::HIGHEST)?);
        }
        let packed = pack_late(board)?;
        let book = self.endgame_book()?;
        View::all()
            .find_map(|view| Some(view.real_move(endgame::book_move(book, view.of(packed))?)))
    }

    /// For a board that the late weights know: a model, the board as it must see it, and that view.
    pub fn late_model(&self, board: &Board) -> Option<(Packed<4, Late<'_>>, u64, View)> {
        let packed = pack_late(board)?;
        let view = View::upright(packed);
        late::is_familiar(view.of(packed)).then_some(())?;
        let late = Late::new(self.late_weights()?, view.of(packed));
        Some((Packed::new(late), view.of(packed), view))
    }
}
