//! What really happened after a move: what came of a mistake, and whether a tile was unlucky.

use super::{
    engine::Coach,
    moment::{Misfortune, Mistake, Moment, MomentKind, Sequel},
    outlook::Seat,
    pattern::Difference,
    risk::EXACT_MOVES,
    shape::{Home, forced_slide, new_tiles},
};
use crate::rules::{Board, Game, Turn};

/// A corner that is not won back within this many moves is lost.
const LASTING: usize = 10;
/// The loss of a corner is always told from 512 up.
const NOTABLE_CORNER: u8 = 9;
/// A game that goes on for this many moves after losing its corner was not lost by that alone.
const LONG_AFTER: usize = 200;
/// What is likelier than this is no bad luck.
const UNLIKELY: f32 = 0.34;
/// A tile that raised the least risk by this much has said all.
const DIRE_RISE: f32 = 0.3;

/// The turns from this move on.
fn turns_from(game: &Game, index: usize) -> impl Iterator<Item = Turn> {
    let mut position = game.position_after(index);
    (game.moves()[index..].iter()).map_while(move |&direction| position.play(direction))
}

/// Whether the mistake took the largest tile out of its corner, at once or by a forced slide, for
/// this many moves or to the end.
fn is_out_for(game: &Game, mistake: &Mistake, moves: usize) -> bool {
    let mut turns = turns_from(game, mistake.index).peekable();
    let was_home = turns
        .peek()
        .is_some_and(|turn| Home::of(&turn.before).is_some());
    if let Difference::RisksForcedSlide(..) = mistake.difference {
        turns.next_if(|turn| forced_slide(&turn.after()).is_some());
    }
    was_home
        && turns.peek().is_some()
        && (turns.take(moves)).all(|turn| Home::of(&turn.slide.board).is_none())
}

pub fn is_corner_lost(game: &Game, mistake: &Mistake) -> bool {
    game.moves().len() - mistake.index >= LASTING
        && is_out_for(game, mistake, LASTING)
        && game.position_after(mistake.index).board.highest() >= NOTABLE_CORNER
}

/// The game then ended soon, with no larger tile made.
pub fn is_corner_lost_for_good(game: &Game, mistake: &Mistake) -> bool {
    let moves_left = game.moves().len() - mistake.index;
    moves_left < LONG_AFTER
        && is_corner_lost(game, mistake)
        && is_out_for(game, mistake, moves_left)
        && game.position_after(mistake.index).board.highest() == game.board().highest()
}

pub fn sequel(game: &Game, mistake: &Mistake) -> Option<Sequel> {
    let mut turns = turns_from(game, mistake.index);
    let turn = turns.next()?;
    let moves_left = game.moves().len() - mistake.index - 1;
    match mistake.difference {
        Difference::RisksForcedSlide(..) => Some(match forced_slide(&turn.after()) {
            Some(_) => Sequel::Forced(turns.next().and_then(|forced| {
                let home = entered_row(&forced)?;
                Some((forced.new_tile.exponent, home.wall))
            })),
            None => Sequel::NotForced,
        }),
        Difference::LeavesCorner(_) if took_corner(&turn) => {
            Some(Sequel::CornerTaken(turn.new_tile.exponent))
        }
        Difference::LeavesCorner(_) => (moves_left >= LASTING
            && is_out_for(game, mistake, usize::MAX))
        .then_some(Sequel::NeverReturned),
        Difference::BreaksRow(_) => {
            entered_row(&turn).map(|_| Sequel::RowEntered(turn.new_tile.exponent))
        }
        Difference::Risk(_) => (game.board().is_over() && moves_left < EXACT_MOVES as usize)
            .then_some(Sequel::Lost(moves_left)),
        _ => None,
    }
}

fn entered_row(turn: &Turn) -> Option<Home> {
    Home::of(&turn.before).filter(|home| home.is_in_row(turn.before.size(), turn.new_tile.cell))
}

fn took_corner(turn: &Turn) -> bool {
    Home::of(&turn.before).is_some_and(|home| home.cell == turn.new_tile.cell)
        && Home::of(&turn.slide.board).is_none()
}

impl Coach {
    /// For a sound move. `None` unless its tile was among the worst that could have come.
    pub(super) fn bad_luck(&mut self, game: &Game, index: usize, seat: Seat) -> Option<Moment> {
        let (turn, played) = (turns_from(game, index).next()?, game.moves()[index]);
        let (slid, after) = (turn.slide.board, turn.after());
        let chance_of = |happens: &mut dyn FnMut(&Board) -> bool| -> f32 {
            let tiles =
                new_tiles(&slid, seat.odds()).filter(|&(tile, _)| happens(&slid.with(tile)));
            tiles.map(|(_, chance)| chance).sum()
        };
        let (misfortune, chance) = if after.is_over() {
            let chance = chance_of(&mut Board::is_over);
            (Misfortune::EndedGame(chance), chance)
        } else if let Some(slide) = forced_slide(&after) {
            let chance = chance_of(&mut |board| forced_slide(board).is_some());
            (Misfortune::ForcedSlide(slide, chance), chance)
        } else if took_corner(&turn) {
            let chance = chance_of(&mut |board| board.cells()[turn.new_tile.cell] != 0);
            (Misfortune::TookCorner(chance), chance)
        } else {
            let before = self.risks(&turn.before, seat.odds())[played as usize];
            let since = self
                .risks(&after, seat.odds())
                .into_iter()
                .fold(1.0, f32::min);
            let mut outlook = |board: &Board| {
                self.outlooks(board, seat, 1)
                    .into_iter()
                    .fold(0.0, f32::max)
            };
            let real = outlook(&after);
            let misfortune = match since - before >= DIRE_RISE {
                true => Misfortune::RaisedRisk(before, since),
                false => Misfortune::FellBadly,
            };
            (misfortune, chance_of(&mut |board| outlook(board) <= real))
        };
        (chance <= UNLIKELY).then_some(Moment {
            index,
            played,
            kind: MomentKind::BadLuck(turn.new_tile.exponent, misfortune),
        })
    }
}
