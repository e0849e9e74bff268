//! How lucky a new tile was.

use super::{
    moment::{Luck, Misfortune, Moment, MomentKind},
    outcome::{took_corner, turns_from},
};
use crate::{
    coach::{
        advice::features::{forced_slide, new_tiles},
        parameters::review::{BAD_LUCK_CHANCE, NOTABLE_RISE_IN_RISK},
        players::Player,
    },
    engine::{Chance, Engine},
    rules::{Board, Game, Turn},
};

/// What the new tile did to the player's chance, against the mean of all that could have come. `None` on
/// a board with a side longer than 4, where that would take trial games for each.
pub fn luck_of(
    engine: &mut Engine,
    turn: &Turn,
    chance: Option<Chance>,
    fours: u8,
) -> Option<Luck> {
    let (slid, player) = (turn.slide.board, Player::at(&turn.before, fours));
    (slid.dimensions().longer_side() <= 4).then_some(())?;
    let mut value = |board: Board| match chance.filter(|chance| chance.is_exact) {
        Some(chance) if slid.highest() >= chance.target => 1.0,
        Some(_) => engine
            .quick_chances(&board, fours)
            .map_or(0.0, |chances| chances.best()),
        None => (player.survival_chances(engine, &board, 1).into_iter()).fold(0.0, f32::max),
    };
    let real = value(turn.after());
    let others = Vec::from_iter(
        new_tiles(&slid, player.odds()).map(|(tile, odds)| (value(slid.with(tile)) - real, odds)),
    );
    let mean: f32 = others.iter().map(|(gain, odds)| gain * odds).sum();
    let variance = others
        .iter()
        .map(|(gain, odds)| (gain - mean).powi(2) * odds)
        .sum();
    Some(Luck {
        gain: -mean,
        variance,
    })
}

/// For a sound move. `None` unless its tile was among the worst that could have come.
pub fn bad_luck(engine: &mut Engine, game: &Game, index: usize) -> Option<Moment> {
    let (turn, played) = (turns_from(game, index).next()?, game.moves()[index]);
    let (slid, after) = (turn.slide.board, turn.after());
    let player = Player::at(&turn.before, game.setup().rules.fours);
    let chance_of = |happens: &mut dyn FnMut(&Board) -> bool| -> f32 {
        let tiles = new_tiles(&slid, player.odds()).filter(|&(tile, _)| happens(&slid.with(tile)));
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
        let before = engine.risks(&turn.before, player.odds())[played as usize];
        let since = engine
            .risks(&after, player.odds())
            .into_iter()
            .fold(1.0, f32::min);
        let mut survival = |board: &Board| {
            player
                .survival_chances(engine, board, 1)
                .into_iter()
                .fold(0.0, f32::max)
        };
        let real = survival(&after);
        let misfortune = match since - before >= NOTABLE_RISE_IN_RISK {
            true => Misfortune::RaisedRisk(before, since),
            false => Misfortune::FellBadly,
        };
        (misfortune, chance_of(&mut |board| survival(board) <= real))
    };
    (chance <= BAD_LUCK_CHANCE).then_some(Moment {
        index,
        played,
        kind: MomentKind::BadLuck(turn.new_tile.exponent, misfortune),
    })
}
