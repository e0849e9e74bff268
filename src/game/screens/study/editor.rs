//! Setting up a board.

use crate::{
    game::{
        app::Transfer,
        screens::parts::{buttons, sides, study},
        study::{Edit, Editor, UseEdited},
        ui::{Block, Control, Emphasis, Icon, Page},
    },
    rules::line::tile_value,
    text::{Phrase, words},
};

/// Doubling makes any tile above 8192.
const HIGHEST_BUTTON: u8 = 13;
const BUTTONS_A_ROW: usize = 5;

pub fn page(editor: &Editor) -> Page {
    let (board, size) = (editor.board, editor.board.dimensions());
    let tile = |exponent: u8| Control {
        emphasis: Emphasis::Tile(exponent),
        ..Control::new(Phrase::verbatim(tile_value(exponent)), Edit::Put(exponent))
    };
    let palette: Vec<Control> = [Control::icon(
        Icon::Close,
        words::EDITOR_EMPTY,
        Edit::Put(0),
    )]
    .into_iter()
    .chain((1..=HIGHEST_BUTTON).map(tile))
    .chain([Control::new(words::EDITOR_DOUBLE, Edit::Raise)])
    .collect();
    let [rows, columns] = sides(size, Edit::Size);
    let follow = Control::new(words::FOLLOW, UseEdited::Follow).enabled_if(editor.has_a_move());
    let follow = (editor.followed != Some(board)).then_some(follow);
    let follow_on =
        (editor.followed).map(|_| Control::new(words::FOLLOW_ON, UseEdited::FollowKept));
    let rest = [
        buttons([
            Control::new(words::ANALYSE, UseEdited::Analyse)
                .primary()
                .enabled_if(editor.has_a_move()),
            Control::new(words::EDITOR_PLAY, UseEdited::Play).enabled_if(editor.has_a_move()),
        ]),
        buttons(follow.into_iter().chain(follow_on)),
        buttons([
            Control::new(words::PASTE, Transfer::Paste),
            Control::new(words::EDITOR_CLEAR, Edit::Clear).enabled_if(board.highest() > 0),
        ]),
        rows,
        columns,
        Block::Note(words::EDITOR_HELP),
    ];
    let place = match board.is_over() {
        true => words::EDITOR_STUCK,
        false => words::EditorCell {
            row: editor.cell / size.columns() + 1,
            column: editor.cell % size.columns() + 1,
            tile: match board.cells()[editor.cell] {
                0 => words::EMPTY_CELL,
                exponent => Phrase::verbatim(tile_value(exponent)),
            },
        }
        .into(),
    };
    let rows = palette
        .chunks(BUTTONS_A_ROW)
        .map(|row| buttons(row.to_vec()));
    study(words::EDITOR, place, rows.chain(rest)).on_confirm(Edit::Next)
}
