//! A game is its setup and its moves. Any moment of it can be reached again quickly.

use super::{
    board::{Board, Slide},
    direction::Direction,
    position::{Position, Turn},
    setup::Setup,
    spawn::{GivenTiles, NewTile},
};

/// A position is kept this often, so an undo replays at most this many moves.
const CHECKPOINT_SPACING: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    /// The moves played, then those that were undone and can be redone.
    line: Vec<Direction>,
    played: usize,
    position: Position,
    checkpoints: Vec<Position>,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        Self::with_tiles(setup, GivenTiles::default())
    }

    /// The seed takes over when the given tiles run out.
    pub fn with_tiles(setup: Setup, given: GivenTiles) -> Self {
        let position = Position::opening(&setup, given);
        Self {
            setup,
            line: Vec::new(),
            played: 0,
            checkpoints: vec![position.clone()],
            position,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn given_tiles(&self) -> &GivenTiles {
        &self.position.spawner.given
    }

    /// The same tiles, before the first move.
    pub fn restarted(&self) -> Self {
        Self::with_tiles(self.setup, self.given_tiles().clone())
    }

    pub fn board(&self) -> Board {
        self.position.board
    }

    pub fn score(&self) -> u64 {
        self.position.score
    }

    /// The moves that led to the present board.
    pub fn moves(&self) -> &[Direction] {
        &self.line[..self.played]
    }

    /// The moves played, then those that can be redone.
    pub fn line(&self) -> &[Direction] {
        &self.line
    }

    /// The move that was undone last.
    pub fn next_move(&self) -> Option<Direction> {
        self.line.get(self.played).copied()
    }

    /// The first half of a move, which [`Self::spawn`] must follow unless it was blocked.
    pub fn slide(&mut self, direction: Direction) -> Option<Slide> {
        let slide = self.position.slide(direction)?;
        if self.next_move() != Some(direction) {
            self.forget_undone();
            self.line.push(direction);
        }
        self.played += 1;
        Some(slide)
    }

    /// The second half of a move.
    pub fn spawn(&mut self) -> Option<NewTile> {
        let new_tile = self.position.spawn();
        if self.played == self.checkpoints.len() * CHECKPOINT_SPACING {
            self.checkpoints.push(self.position.clone());
        }
        new_tile
    }

    /// A whole move. A blocked one changes nothing.
    pub fn play(&mut self, direction: Direction) -> Option<Turn> {
        Some(Turn {
            before: self.board(),
            slide: self.slide(direction)?,
            new_tile: self.spawn()?,
        })
    }

    /// Steps back, and returns the turn that was taken back.
    pub fn undo(&mut self) -> Option<Turn> {
        self.seek(self.played.checked_sub(1)?);
        self.position.clone().play(self.next_move()?)
    }

    pub fn redo(&mut self) -> Option<Turn> {
        self.play(self.next_move()?)
    }

    /// Goes to the board after `moves` moves, or to the end of the line.
    pub fn seek(&mut self, moves: usize) {
        self.played = moves.min(self.line.len());
        self.position = self.position_after(self.played);
    }

    /// `moves` is at most the length of the line.
    pub fn position_after(&self, moves: usize) -> Position {
        let checkpoint = moves / CHECKPOINT_SPACING;
        let mut position = self.checkpoints[checkpoint].clone();
        for &direction in &self.line[checkpoint * CHECKPOINT_SPACING..moves] {
            position.play(direction);
        }
        position
    }

    pub fn forget_undone(&mut self) {
        self.line.truncate(self.played);
        (self.checkpoints).truncate(self.played / CHECKPOINT_SPACING + 1);
    }
}
