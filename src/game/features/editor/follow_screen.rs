//! The page of a followed game, and what keys and taps do on it.

use super::{
    editor_screen::{cell_in_words, digit_or_letter},
    following::{Following, PlaceTile},
};
use crate::game::{
    features::study::{Evaluation, Try, ranked_moves},
    prelude::*,
};

pub fn plugin(app: &mut App) {
    app.add_screen::<Following, _>(page)
        .add_systems(RouteInput, capture_keys.in_set(RouteSystems::Capture))
        .add_systems(RouteInput, claim_input.in_set(RouteSystems::Claim));
}

fn capture_keys(mut routing: Routing, _: Single<&Following, With<TopScreen>>) {
    routing.capture_key(|key| match digit_or_letter(key)? {
        '2' => Some(Signal::Typed(PlaceTile::Tile(1).into())),
        '4' => Some(Signal::Typed(PlaceTile::Tile(2).into())),
        _ => None,
    });
}

fn claim_input(
    mut routing: Routing,
    following: Single<&Following, With<TopScreen>>,
    evaluation: Res<Evaluation>,
) {
    routing.claim(|signal| match *signal {
        Signal::Cell(cell) => Some(PlaceTile::On(cell).into()),
        _ => Try::of(signal, evaluation.best_move(following.question())),
    });
}

fn page(following: Single<&Following>, evaluation: Res<Evaluation>) -> Page {
    let (has_moved, board) = (following.can_undo(), following.board());
    let tile = |exponent: u8| {
        Control::new(advice::tile(exponent), PlaceTile::Tile(exponent))
            .styled(Emphasis::Tile(exponent))
    };
    let question = following.question().filter(|_| !board.is_over());
    let undo = Control::icon(Icon::Undo, words::UNDO, Try::Undo);
    let mut blocks = vec![match has_moved {
        true => buttons([undo, tile(1), tile(2)]),
        false => Block::Text(words::FOLLOW_FIRST),
    }];
    blocks.extend(match (question, following.open_cell()) {
        (Some(question), _) => ranked_moves(&evaluation, question, None),
        (None, Some(_)) => vec![comment(
            words::FOLLOW_PLACE,
            words::FOLLOW_HELP,
            Tone::Plain,
        )],
        (None, None) => vec![comment(words::GAME_OVER, words::TRYING_OVER, Tone::Bad)],
    });
    let edit = Control::new(words::FOLLOW_EDIT, Navigate::Back);
    blocks.push(buttons([edit.quiet()]));
    let aside = match following.open_cell() {
        Some(cell) => cell_in_words(&board, cell),
        None => words::move_count(following.moves()),
    };
    Page {
        on_confirm: following.open_cell().map(|_| PlaceTile::Tile(1).into()),
        announces_aside: true,
        ..study(words::FOLLOW, aside, blocks)
    }
}
