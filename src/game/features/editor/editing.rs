//! Changes the board that is being set up, and keeps it in the notebook, so that it outlasts Back and a reload.

use super::following::Following;
use crate::{
    game::{
        features::{
            importing::{ExpectsBoard, ReceivedBoard},
            study::{BorrowsBoard, Marking, SavedWork, Studied, StudyBoard},
        },
        prelude::*,
    },
    rules::notation::HIGHEST_TYPED_EXPONENT,
    storage::{Work, WorkKind},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Editor::of(Board::empty(Size::FOUR_BY_FOUR)))
        .add_observer(edit)
        .add_observer(take_pasted_board)
        .add_observer(use_board)
        .add_observer(take_kept_board);
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(BorrowsBoard(studied), ExpectsBoard)]
pub struct EditorScreen;

/// A change in the editor. All but `Size` and `Clear` are about the chosen cell.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    /// Chooses a cell. On the cell that is already chosen, it raises the tile.
    Choose(usize),
    Step(Direction),
    Next,
    /// The tile of this exponent, or none for 0. The next cell is then chosen.
    Put(u8),
    Digit(char),
    /// `Raise` doubles the tile and `Lower` halves it. Straight after `Put`, they change the tile that was
    /// put.
    Raise,
    Lower,
    Erase,
    Size(Size),
    Clear,
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum UseEdited {
    Analyse,
    Play,
    /// The game that was followed last goes on if this is its board, and otherwise a new one begins.
    Follow,
    /// Goes back to the game that was followed last, whatever is on the board.
    FollowKept,
}

/// The board that is being set up. It never starts from the game in play, which would make it a hint that marks nothing.
#[derive(Resource)]
pub struct Editor {
    pub board: Board,
    pub cell: usize,
    /// The last board of the game that was followed, if it can go on.
    pub followed: Option<Board>,
    /// The cell that `Put` has just filled and left.
    just_filled: Option<usize>,
    /// The digits typed into the cell so far.
    typed: String,
}

impl Editor {
    fn of(board: Board) -> Self {
        Self {
            board: resized(&board, board.size()),
            cell: 0,
            followed: None,
            just_filled: None,
            typed: String::new(),
        }
    }

    pub fn has_a_move(&self) -> bool {
        self.board.highest() > 0 && !self.board.is_over()
    }

    fn set(&mut self, exponent: u8) {
        (self.board).set(self.cell, exponent.min(HIGHEST_TYPED_EXPONENT));
    }

    fn show(&mut self, board: Board) {
        *self = Self {
            followed: self.followed,
            ..Self::of(board)
        };
    }

    fn apply(&mut self, edit: Edit) {
        let (size, exponent) = (self.board.size(), self.board.cells()[self.cell]);
        let (cells, typed) = (size.cells(), std::mem::take(&mut self.typed));
        let ((row, column), columns) = (size.row_and_column(self.cell), size.columns());
        let just_filled = self.just_filled.take();
        match edit {
            Edit::Raise | Edit::Lower if let Some(filled) = just_filled => {
                let chosen = std::mem::replace(&mut self.cell, filled);
                self.apply(edit);
                (self.cell, self.just_filled) = (chosen, just_filled);
            }
            Edit::Choose(cell) if cell != self.cell => self.cell = cell.min(cells - 1),
            Edit::Choose(_) | Edit::Raise => self.set(exponent + 1),
            Edit::Lower => self.set(exponent.saturating_sub(1)),
            Edit::Erase => self.set(0),
            Edit::Step(Direction::Left) => self.cell -= usize::from(column > 0),
            Edit::Step(Direction::Right) => self.cell += usize::from(column + 1 < columns),
            Edit::Step(Direction::Up) => self.cell -= columns * usize::from(row > 0),
            Edit::Step(Direction::Down) => {
                self.cell += columns * usize::from(row + 1 < size.rows())
            }
            Edit::Next => self.cell = (self.cell + 1) % cells,
            Edit::Put(exponent) => {
                self.set(exponent);
                (self.just_filled, self.cell) = (Some(self.cell), (self.cell + 1) % cells);
            }
            Edit::Digit(digit) => self.type_in([format!("{typed}{digit}"), digit.into()]),
            Edit::Size(size) => self.show(resized(&self.board, size)),
            Edit::Clear => self.show(Board::empty(size)),
        }
    }

    /// Puts the smallest tile that begins with the digits typed, or else with the last digit. So 1, 0 gives 1024.
    fn type_in(&mut self, beginnings: [String; 2]) {
        for typed in beginnings {
            let begins_so = |&exponent: &u8| tile_value(exponent).to_string().starts_with(&typed);
            if let Some(exponent) = (0..=HIGHEST_TYPED_EXPONENT).find(begins_so) {
                self.set(exponent);
                self.typed = typed;
                return;
            }
        }
    }
}

/// The tiles that fit a size, with none larger than can be typed.
fn resized(board: &Board, size: Size) -> Board {
    let mut resized = Board::empty(size);
    for (cell, exponent) in board.tiles() {
        let (row, column) = board.size().row_and_column(cell);
        if row < size.rows() && column < size.columns() {
            resized.set(
                row * size.columns() + column,
                exponent.min(HIGHEST_TYPED_EXPONENT),
            );
        }
    }
    resized
}

fn edit(edit: On<Edit>, mut editor: ResMut<Editor>, mut work: SavedWork) {
    let before = editor.board;
    editor.apply(*edit);
    if editor.board != before {
        work.keep(WorkKind::Board, Work::Board(editor.board));
    }
}

/// Runs whenever the editor comes to the top, since a followed game or another window may have changed its board.
fn take_kept_board(
    _: On<Add, TopScreen>,
    _editor_is_on_top: Single<&EditorScreen, With<TopScreen>>,
    mut editor: ResMut<Editor>,
    mut work: SavedWork,
) {
    if let Some(Work::Board(board)) = work.read(WorkKind::Board)
        && board != editor.board
    {
        editor.show(board);
    }
    editor.followed = Following::kept(&mut work, 0)
        .map(|followed| followed.board())
        .filter(|board| !board.is_over());
}

fn take_pasted_board(
    event: On<ReceivedBoard>,
    mut editor: ResMut<Editor>,
    mut work: SavedWork,
    mut commands: Commands,
) {
    editor.show(event.0);
    if work.read(WorkKind::Board) != Some(Work::Board(event.0)) {
        work.keep(WorkKind::Board, Work::Board(event.0));
    }
    commands.spawn(EditorScreen);
}

fn use_board(
    event: On<UseEdited>,
    (editor, current): (Res<Editor>, Res<CurrentGame>),
    mut work: SavedWork,
    mut commands: Commands,
) {
    let (board, fours) = (editor.board, current.game().setup().rules.fours);
    match *event {
        UseEdited::Analyse | UseEdited::Play | UseEdited::Follow if !editor.has_a_move() => {}
        UseEdited::Analyse => commands.trigger(StudyBoard(Question::new(board, fours))),
        UseEdited::Follow | UseEdited::FollowKept => {
            let kept = Following::kept(&mut work, fours)
                .filter(|kept| kept.board() == board || *event == UseEdited::FollowKept);
            commands.spawn(kept.unwrap_or(Following::new(Question::new(board, fours))));
        }
        UseEdited::Play => commands.trigger(NewGame::On(board)),
    }
}

fn studied(world: &World, _: Entity) -> Option<Studied> {
    let editor = world.resource::<Editor>();
    Some(Studied {
        board: editor.board,
        question: None,
        marking: Marking::Cell(editor.cell),
        is_task: false,
    })
}
