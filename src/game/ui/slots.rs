//! A slot is a place on one feature's page that other features fill, such as a row of the menu.
//!
//! The page names the slot and reads its entries. Each other feature adds its own entry in its plugin, so
//! the page needs no list of them, and an entry goes when its feature does.

use std::{collections::BTreeMap, marker::PhantomData};

use bevy::prelude::*;

use super::{control::Control, page::Block};
use crate::text::Phrase;

/// A button that every page shows while something needs the player's attention.
pub const ALERT: Slot<Control> = Slot::new("alert");
/// A less urgent alert, which is shown only beside the board of the game in play.
pub const BOARD_ALERT: Slot<Control> = Slot::new("board alert");
/// What stands in the place of the game's title while there is no alert.
pub const TITLE_CORNER: Slot<Block> = Slot::new("title corner");
/// What stands under the board of the game in play.
pub const UNDER_BOARD: Slot<Block> = Slot::new("under the board");
/// The line under the toolbar. It has room for the first entry alone.
pub const STATUS_LINE: Slot<Phrase> = Slot::new("status line");

/// A named place for values of type `T`.
pub struct Slot<T>(&'static str, PhantomData<T>);

/// An entry looks at the world, and returns what it offers at the moment, if anything.
type Entry<T> = fn(&World) -> Option<T>;

/// The entries of every slot for one type, by the slot's name and the entry's rank.
#[derive(Resource)]
struct Entries<T: 'static>(BTreeMap<(&'static str, u8), Entry<T>>);

impl<T: 'static> Slot<T> {
    pub const fn new(name: &'static str) -> Self {
        Self(name, PhantomData)
    }

    /// Adds an entry. Entries with a lower `rank` come first.
    pub fn fill(&self, app: &mut App, rank: u8, entry: Entry<T>) {
        let mut entries = app
            .world_mut()
            .get_resource_or_insert_with(|| Entries(BTreeMap::new()));
        let earlier = entries.0.insert((self.0, rank), entry);
        debug_assert!(
            earlier.is_none(),
            "two entries of {} have rank {rank}",
            self.0
        );
    }

    /// What the entries offer at the moment, in the order of their ranks.
    pub fn entries<'w>(&self, world: &'w World) -> impl Iterator<Item = T> + use<'w, T> {
        let ranks = (self.0, u8::MIN)..=(self.0, u8::MAX);
        (world.get_resource::<Entries<T>>().into_iter())
            .flat_map(move |entries| entries.0.range(ranks.clone()))
            .filter_map(|(_, entry)| entry(world))
    }
}
