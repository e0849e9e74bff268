//! Boards that earlier runs reached, kept by their stage of the game, for later runs to start from.

use rand::RngExt;
use twenty48::internals::Random;

pub struct Stages<T> {
    boards: Vec<Vec<T>>,
    /// The most boards that a stage keeps.
    capacity: usize,
}

impl<T: Copy> Stages<T> {
    pub fn new(count: usize, capacity: usize, opening: T) -> Self {
        let mut boards = vec![Vec::new(); count];
        boards[0].push(opening);
        Self { boards, capacity }
    }

    pub fn of(&self, stage: u32) -> &[T] {
        &self.boards[stage as usize]
    }

    pub fn pick(&self, random: &mut Random) -> T {
        loop {
            let stage = &self.boards[random.random_range(0..self.boards.len())];
            if !stage.is_empty() {
                return stage[random.random_range(0..stage.len())];
            }
        }
    }

    pub fn keep(&mut self, stage: u32, board: T, random: &mut Random) {
        match self.boards.get_mut(stage as usize) {
            Some(stage) if stage.len() < self.capacity => stage.push(board),
            Some(stage) => stage[random.random_range(0..self.capacity)] = board,
            None => {}
        }
    }
}
