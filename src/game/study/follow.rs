//! Following a game that is played elsewhere: the player makes each move, and places each new tile.

use bevy::prelude::*;

use super::sandbox::Try;
use crate::{
    coach::Question,
    game::{
        app::{AfterIntent, IntentSystems, Mode, Screen, is_closed},
        turn::BoardChange,
    },
    rules::{Board, Direction, spawn::NewTile},
};

pub fn plugin(app: &mut App) {
    let is_left = resource_exists::<Following>.and_then(is_closed(Screen::Follow));
    let close = |mut commands: Commands| commands.remove_resource::<Following>();
    app.add_observer(step.run_if(in_state(Mode::Follow)))
        .add_observer(place)
        .add_systems(
            AfterIntent,
            close.run_if(is_left).in_set(IntentSystems::Follow),
        );
}

/// Until the next move, each of these corrects the one before.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Place {
    /// A 2, or a 4 in the place of that 2.
    On(usize),
    /// The tile of this exponent, on the chosen cell.
    Tile(u8),
}

/// Exists while its screen is open.
#[derive(Resource)]
pub struct Following {
    start: Question,
    turns: Vec<FollowedTurn>,
}

#[derive(Clone, Copy)]
struct FollowedTurn {
    slid: Board,
    /// Its exponent is 0 until it has been placed.
    new_tile: NewTile,
}

impl Following {
    pub(super) fn new(start: Question) -> Self {
        Self {
            start,
            turns: Vec::new(),
        }
    }

    pub fn board(&self) -> Board {
        (self.turns.last()).map_or(self.start.board, |turn| turn.slid.with(turn.new_tile))
    }

    pub fn moves(&self) -> usize {
        self.turns.len()
    }

    /// The chosen cell, while the new tile is still to be placed.
    pub fn open_cell(&self) -> Option<usize> {
        let tile = self.turns.last()?.new_tile;
        (tile.exponent == 0).then_some(tile.cell)
    }

    pub fn question(&self) -> Option<Question> {
        (self.open_cell().is_none()).then_some(Question {
            board: self.board(),
            ..self.start
        })
    }
}

impl FollowedTurn {
    /// Left and up go to the empty cell before, and right and down to the one after.
    fn choose_cell(&mut self, direction: Direction) {
        let (cells, from) = (self.slid.cells(), self.new_tile.cell);
        let step = match direction {
            Direction::Left | Direction::Up => cells.len() - 1,
            Direction::Right | Direction::Down => 1,
        };
        let mut around = (1..=cells.len()).map(|steps| (from + steps * step) % cells.len());
        self.new_tile.cell = around.find(|&cell| cells[cell] == 0).unwrap_or(from);
    }
}

fn step(event: On<Try>, mut following: ResMut<Following>, mut changes: MessageWriter<BoardChange>) {
    let (board, is_open) = (following.board(), following.open_cell().is_some());
    match (*event, following.turns.last_mut()) {
        (Try::Move(direction), Some(turn)) if is_open => turn.choose_cell(direction),
        (Try::Move(direction), _) => match board.slide(direction) {
            Some(slide) => {
                let cell = slide.board.empty_cells().trailing_zeros() as usize;
                let new_tile = NewTile { cell, exponent: 0 };
                following.turns.push(FollowedTurn {
                    slid: slide.board,
                    new_tile,
                });
            }
            None => _ = changes.write(BoardChange::Blocked(direction)),
        },
        (Try::Undo, Some(turn)) if !is_open => turn.new_tile.exponent = 0,
        (Try::Undo, _) => _ = following.turns.pop(),
        _ => {}
    }
}

fn place(event: On<Place>, mut following: If<ResMut<Following>>) {
    let Some(FollowedTurn { slid, new_tile }) = following.turns.last_mut() else {
        return;
    };
    match *event {
        Place::On(cell) if slid.cells().get(cell) == Some(&0) => {
            let exponent = 1 + u8::from(*new_tile == NewTile { cell, exponent: 1 });
            *new_tile = NewTile { cell, exponent };
        }
        Place::On(_) => {}
        Place::Tile(exponent) => new_tile.exponent = exponent,
    }
}
