//! Following a game that is played elsewhere.

use super::ranked_moves::ranked_moves;
use crate::{
    game::{
        app::Navigate,
        screens::parts::{buttons, comment, study},
        study::{Evaluation, Following, Place, Try},
        ui::{Control, Emphasis, Icon, Page, Tone},
    },
    text::{Phrase, advice, words},
};

pub fn page(following: &Following, evaluation: &Evaluation) -> Page {
    let (has_moved, board) = (following.can_undo(), following.board());
    let tile = |exponent: u8| Control {
        emphasis: Emphasis::Tile(exponent),
        ..Control::new(advice::tile(exponent), Place::Tile(exponent)).enabled_if(has_moved)
    };
    let question = following.question().filter(|_| !board.is_over());
    let mut blocks = vec![buttons([
        Control::icon(Icon::Undo, words::UNDO, Try::Undo).enabled_if(has_moved),
        tile(1),
        tile(2),
    ])];
    match (question, following.open_cell()) {
        (Some(question), _) => blocks.extend(ranked_moves(evaluation, question, None)),
        (None, Some(_)) => blocks.push(comment(
            words::FOLLOW_PLACE,
            words::FOLLOW_HELP,
            Tone::Plain,
        )),
        (None, None) => blocks.push(comment(words::GAME_OVER, words::TRYING_OVER, Tone::Bad)),
    }
    blocks.push(buttons([
        Control::new(words::FOLLOW_EDIT, Navigate::Back).quiet()
    ]));
    let aside: Phrase = match following.open_cell() {
        Some(cell) => {
            let (row, column) = board.dimensions().row_and_column(cell);
            words::EditorCell {
                row: row + 1,
                column: column + 1,
                tile: words::EMPTY_CELL,
            }
            .into()
        }
        None => words::move_count(following.moves()),
    };
    Page {
        on_confirm: following.open_cell().map(|_| Place::Tile(1).into()),
        ..study(words::FOLLOW, aside, blocks)
    }
}
