//! How lucky a new tile was.

use super::{
    moment::{Luck, Misfortune, MomentKind},
    outcome::took_corner,
};
use crate::{
    coach::{
        advice::features::forced_slide, assessment::NextTile, parameters::review::BAD_LUCK_CHANCE,
    },
    engine::Odds,
    rules::{Board, Turn, spawn::NewTile},
};

/// What a new tile did to the player's chance, against the mean of all that could have come.
pub fn luck_of(tile: NewTile, possible: &[NextTile]) -> Option<Luck> {
    let real = possible.iter().find(|next| next.tile == tile)?.chance;
    let mean_of = |figure: &dyn Fn(f32) -> f32| -> f32 {
        possible
            .iter()
            .map(|next| next.odds * figure(next.chance))
            .sum()
    };
    let gain = mean_of(&|chance| real - chance);
    Some(Luck {
        gain,
        variance: mean_of(&|chance| (real - chance - gain).powi(2)),
        odds_as_bad: mean_of(&|chance| f32::from(chance <= real)),
    })
}

/// What the new tile of a turn did. `None` unless it was among the worst that could have come.
pub fn bad_luck(turn: &Turn, luck: Option<Luck>, odds: Odds) -> Option<MomentKind> {
    let (slid, after) = (turn.slide.board, turn.after());
    let odds_of = |happens: &dyn Fn(&Board) -> bool| -> f32 {
        let tiles = odds
            .of_tiles(&slid)
            .filter(|&(tile, _)| happens(&slid.with(tile)));
        tiles.map(|(_, odds)| odds).sum()
    };
    let (misfortune, odds) = if after.is_over() {
        let odds = odds_of(&Board::is_over);
        (Misfortune::EndedGame(odds), odds)
    } else if let Some(slide) = forced_slide(&after) {
        let odds = odds_of(&|board| forced_slide(board) == Some(slide));
        (Misfortune::ForcedSlide(slide, odds), odds)
    } else if took_corner(turn) {
        let odds = odds_of(&|board| board.cells()[turn.new_tile.cell] != 0);
        (Misfortune::TookCorner(odds), odds)
    } else {
        (Misfortune::FellBadly, luck?.odds_as_bad)
    };
    (odds <= BAD_LUCK_CHANCE).then_some(MomentKind::BadLuck(turn.new_tile.exponent, misfortune))
}
