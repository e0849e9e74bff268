//! Following a game that is played elsewhere: the player makes each move, and places each new tile.
//!
//! Its board is also kept as the editor's, so that a slip which is noticed late can be mended there.

use crate::{
    game::{
        features::study::{BorrowsBoard, Marking, SavedWork, Studied, Try},
        prelude::*,
    },
    rules::{Turn, spawn::NewTile},
    storage::{Work, WorkKind},
};

/// This many moves can still be taken back after a reload.
const MOST_KEPT_TURNS: usize = 500;

pub fn plugin(app: &mut App) {
    app.add_observer(step).add_observer(place);
}

/// Places the new tile of a followed game. Until the next move, each placing corrects the one before.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PlaceTile {
    /// A 2, or a 4 in the place of that 2.
    On(usize),
    /// The tile of this exponent, on the chosen cell.
    Tile(u8),
}

/// The screen, and the game that is being followed on it.
#[derive(Component)]
#[require(BorrowsBoard(studied))]
pub struct Following {
    start: Question,
    /// The moves before `start`, which can no longer be taken back.
    earlier_moves: usize,
    /// The moves since `start`. The exponent of the last new tile is 0 until it has been placed.
    turns: Vec<(Direction, Turn)>,
}

impl Following {
    pub fn new(start: Question) -> Self {
        Self {
            start,
            earlier_moves: 0,
            turns: Vec::new(),
        }
    }

    /// The game that was followed last.
    pub fn kept(work: &mut SavedWork, fours: u8) -> Option<Self> {
        let Work::Followed {
            start,
            earlier_moves,
            turns,
        } = work.read(WorkKind::Followed)?
        else {
            return None;
        };
        let mut following = Self {
            earlier_moves,
            ..Self::new(Question::new(start, fours))
        };
        for (direction, cell, exponent) in turns {
            let turn = following
                .slide(direction)
                .filter(|turn| turn.slide.board.cells().get(cell) == Some(&0))?;
            turn.new_tile = NewTile {
                cell,
                exponent: exponent.min(2),
            };
        }
        Some(following)
    }

    fn keep(&self, work: &mut SavedWork) {
        let dropped = self.turns.len().saturating_sub(MOST_KEPT_TURNS);
        let kept = &self.turns[dropped..];
        let followed = Work::Followed {
            start: kept
                .first()
                .map_or(self.start.board, |(_, turn)| turn.before),
            earlier_moves: self.earlier_moves.saturating_add(dropped),
            turns: (kept.iter())
                .map(|&(way, turn)| (way, turn.new_tile.cell, turn.new_tile.exponent))
                .collect(),
        };
        work.keep(WorkKind::Followed, followed);
        work.keep(WorkKind::Board, Work::Board(self.board()));
    }

    fn slide(&mut self, direction: Direction) -> Option<&mut Turn> {
        let before = self.board();
        let slide = before.slide(direction)?;
        let new_tile = NewTile {
            cell: slide.board.empty_cells().trailing_zeros() as usize,
            exponent: 0,
        };
        self.turns.push((
            direction,
            Turn {
                before,
                slide,
                new_tile,
            },
        ));
        self.last_turn()
    }

    fn last_turn(&mut self) -> Option<&mut Turn> {
        Some(&mut self.turns.last_mut()?.1)
    }

    pub fn board(&self) -> Board {
        (self.turns.last()).map_or(self.start.board, |(_, turn)| turn.after())
    }

    pub fn moves(&self) -> usize {
        self.earlier_moves.saturating_add(self.turns.len())
    }

    pub fn can_undo(&self) -> bool {
        !self.turns.is_empty()
    }

    /// The chosen cell, while the new tile is still to be placed.
    pub fn open_cell(&self) -> Option<usize> {
        let tile = self.turns.last()?.1.new_tile;
        (tile.exponent == 0).then_some(tile.cell)
    }

    pub fn question(&self) -> Option<Question> {
        (self.open_cell().is_none()).then_some(Question {
            board: self.board(),
            ..self.start
        })
    }
}

/// Left and right go through the empty cells in reading order. Up and down go to the nearest in another row.
fn choose_cell(turn: &mut Turn, direction: Direction) {
    let (board, from) = (turn.slide.board, turn.new_tile.cell);
    let (count, place) = (board.cells().len(), |cell| place_of(cell, board.size()));
    let others = (1..count).map(|steps| (from + steps) % count);
    let mut empty = others.filter(|&cell| board.cells()[cell] == 0);
    let step_to = |cell| (place(cell) - place(from)).as_ivec2();
    let chosen = match direction {
        Direction::Left => empty.next_back(),
        Direction::Right => empty.next(),
        Direction::Up | Direction::Down => empty
            .filter(|&cell| step_to(cell).y * towards(direction).y as i32 > 0)
            .min_by_key(|&cell| step_to(cell).length_squared()),
    };
    turn.new_tile.cell = chosen.unwrap_or(from);
}

fn step(
    event: On<Try>,
    mut following: Single<&mut Following, With<TopScreen>>,
    mut work: SavedWork,
    mut changes: MessageWriter<BoardChange>,
) {
    let is_open = following.open_cell().is_some();
    match (*event, following.last_turn()) {
        (Try::Move(direction), Some(turn)) if is_open => return choose_cell(turn, direction),
        (Try::Move(direction), _) => match following.slide(direction) {
            Some(&mut turn) => _ = changes.write(BoardChange::Slid(turn)),
            None => {
                changes.write(BoardChange::Blocked(direction));
                return;
            }
        },
        (Try::Undo, Some(turn)) if !is_open => turn.new_tile.exponent = 0,
        (Try::Undo, Some(&mut turn)) => {
            following.turns.pop();
            changes.write(BoardChange::Undone(turn));
        }
        _ => return,
    }
    following.keep(&mut work);
}

fn place(event: On<PlaceTile>, mut following: Single<&mut Following>, mut work: SavedWork) {
    let Some(Turn {
        slide, new_tile, ..
    }) = following.last_turn()
    else {
        return;
    };
    match *event {
        PlaceTile::On(cell) if slide.board.cells().get(cell) == Some(&0) => {
            let exponent = 1 + u8::from(*new_tile == NewTile { cell, exponent: 1 });
            *new_tile = NewTile { cell, exponent };
        }
        PlaceTile::On(_) => return,
        PlaceTile::Tile(exponent) => new_tile.exponent = exponent,
    }
    following.keep(&mut work);
}

fn studied(world: &World, screen: Entity) -> Option<Studied> {
    let following = world.get::<Following>(screen)?;
    let marking = following
        .open_cell()
        .map_or(Marking::Compared(None), Marking::Cell);
    Some(Studied {
        board: following.board(),
        question: following.question(),
        marking,
        is_task: false,
    })
}
