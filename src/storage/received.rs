//! What the library knows of games that come from other people.

use super::library::Library;

const RECEIVED: &str = "received.txt";
/// A longer one would take the room of a browser's own games.
const LONGEST_KEPT_CODE: usize = 1 << 19;

impl Library {
    /// Whether the player has played or watched the tiles of a seed, as far as can be told.
    pub fn has_seen(&mut self, seed: u64) -> bool {
        self.notebook().has_seen(seed)
            || self
                .list()
                .iter()
                .any(|game| game.summary.setup.seed == seed)
    }

    /// The code of the shared game or challenge that was opened last, and has not been played.
    pub fn received(&self) -> Option<Vec<u8>> {
        self.documents.store.get(RECEIVED).ok().flatten()
    }

    /// A failure is ignored, since the sender still has the code.
    pub fn keep_received(&self, code: Option<&str>) {
        let (_lock, store) = (self.documents.store.lock(), &self.documents.store);
        let kept = code.filter(|code| code.len() <= LONGEST_KEPT_CODE);
        if kept.is_none_or(|code| store.set(RECEIVED, code).is_err()) {
            let _ = store.remove(RECEIVED);
        }
    }
}
