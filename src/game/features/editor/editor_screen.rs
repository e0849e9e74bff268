//! The page of the editor, and what keys and taps do on it.

use super::editing::{Edit, Editor, EditorScreen, UseEdited};
use crate::game::{features::puzzles::OTHER_PRACTICE, prelude::*};

/// Doubling makes any tile above 8192.
const HIGHEST_BUTTON: u8 = 13;
const BUTTONS_A_ROW: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_screen::<EditorScreen, _>(page)
        .add_systems(RouteInput, capture_keys.in_set(RouteSystems::Capture))
        .add_systems(RouteInput, claim_input.in_set(RouteSystems::Claim));
    OTHER_PRACTICE.fill(app, 20, |_| {
        Some(ListItem::new(
            link(words::EDITOR, EditorScreen),
            words::EDITOR_ABOUT,
        ))
    });
}

/// What a key types. On a French keyboard the digits need Shift, so their keys count whatever they type.
pub fn digit_or_letter(key: &KeyInput) -> Option<char> {
    let digit = key.press.position.strip_prefix("Digit");
    digit
        .and_then(|digit| digit.parse().ok())
        .or(key.press.letter)
}

fn capture_keys(mut routing: Routing, _: Single<&EditorScreen, With<TopScreen>>) {
    routing.capture_key(|key| {
        Some(Signal::Typed(Intent::from(match digit_or_letter(key) {
            Some(digit @ '0'..='9') if !key.is_repeat => Edit::Digit(digit),
            Some('+' | '=') => Edit::Raise,
            Some('-') => Edit::Lower,
            Some(',' | '/') => Edit::Next,
            _ if key.press.position == "Delete" => Edit::Erase,
            _ => return None,
        })))
    });
}

fn claim_input(mut routing: Routing, _: Single<&EditorScreen, With<TopScreen>>) {
    routing.claim(|signal| {
        Some(Intent::from(match *signal {
            Signal::Cell(cell) => Edit::Choose(cell),
            Signal::Command(KeyCommand::Undo) => Edit::Erase,
            Signal::Command(KeyCommand::Hint) => Edit::Raise,
            _ => Edit::Step(signal.direction()?),
        }))
    });
}

/// A cell's row, its column and its tile.
pub fn cell_in_words(board: &Board, cell: usize) -> Phrase {
    let (row, column) = board.size().row_and_column(cell);
    let tile = match board.cells()[cell] {
        0 => words::EMPTY_CELL,
        exponent => advice::tile(exponent),
    };
    let (row, column) = (row + 1, column + 1);
    words::EditorCell { row, column, tile }.into()
}

fn page(editor: Res<Editor>) -> Page {
    let (board, size) = (editor.board, editor.board.size());
    let tile = |exponent: u8| {
        Control::new(Phrase::verbatim(tile_value(exponent)), Edit::Put(exponent))
            .styled(Emphasis::Tile(exponent))
    };
    let empty = Control::icon(Icon::Close, words::EDITOR_EMPTY, Edit::Put(0));
    let mut palette = vec![empty];
    palette.extend((1..=HIGHEST_BUTTON).map(tile));
    palette.push(Control::new(words::EDITOR_DOUBLE, Edit::Raise));
    let use_for = |label, purpose| Control::new(label, purpose).enabled_if(editor.has_a_move());
    let [rows, columns] = sides(size, Edit::Size);
    let follow =
        (editor.followed != Some(board)).then(|| use_for(words::FOLLOW, UseEdited::Follow));
    let follow_on =
        (editor.followed).map(|_| Control::new(words::FOLLOW_ON, UseEdited::FollowKept));
    let clear = Control::new(words::EDITOR_CLEAR, Edit::Clear).enabled_if(board.highest() > 0);
    let rest = [
        buttons([
            use_for(words::ANALYSE, UseEdited::Analyse).primary(),
            use_for(words::EDITOR_PLAY, UseEdited::Play),
            Control::new(words::PASTE, Transfer::Paste),
        ]),
        buttons(follow.into_iter().chain(follow_on).chain([clear])),
        Block::Note(words::EDITOR_HELP),
        rows,
        columns,
    ];
    let place = match board.is_over() {
        true => words::EDITOR_STUCK,
        false => cell_in_words(&board, editor.cell),
    };
    let rows = palette
        .chunks(BUTTONS_A_ROW)
        .map(|row| buttons(row.to_vec()));
    Page {
        announces_aside: true,
        ..study(words::EDITOR, place, rows.chain(rest))
            .long()
            .on_confirm(Edit::Next)
    }
}
