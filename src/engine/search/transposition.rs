//! The values of boards that a search has already met. Entries carry a generation, so clearing is free.

const INDEX_BITS: u32 = 16;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: f32,
    generation: u16,
    depth: i16,
}

pub struct TranspositionTable {
    entries: Vec<Entry>,
    generation: u16,
}

impl Default for TranspositionTable {
    fn default() -> Self {
        Self {
            entries: vec![Entry::default(); 1 << INDEX_BITS],
            generation: 1,
        }
    }
}

impl TranspositionTable {
    /// Forgets every entry. Each search begins with this, so that no result depends on an earlier one.
    pub fn clear(&mut self) {
        match self.generation.checked_add(1) {
            Some(next) => self.generation = next,
            None => *self = Self::default(),
        }
    }

    #[inline(always)]
    fn index(key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize
    }

    /// The value that is known for a board, with the depth that it was searched to.
    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<(f32, i16)> {
        let entry = self.entries[Self::index(key)];
        (entry.key == key && entry.generation == self.generation)
            .then_some((entry.value, entry.depth))
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, value: f32, depth: i16) {
        let generation = self.generation;
        self.entries[Self::index(key)] = Entry {
            key,
            value,
            generation,
            depth,
        };
    }
}
