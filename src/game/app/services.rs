//! What the platform provides to the game.

use std::sync::Arc;

use bevy::prelude::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    rules::{Board, Rules, Setup},
    storage::Clock,
    text::Language,
};

/// The date and the time of day. Bevy's `Time` knows only how long the app has run.
#[derive(Resource, Deref)]
pub struct WallClock(pub Arc<dyn Clock>);

/// Puts phrases into the player's language.
#[derive(Resource, Deref)]
pub struct Translator(pub Language);

/// The source of new games' seeds.
#[derive(Resource)]
pub struct Seeds(Xoshiro256PlusPlus);

impl Seeds {
    pub fn new(entropy: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(entropy))
    }

    pub fn setup(&mut self, rules: Rules) -> Setup {
        Setup::seeded(rules, self.0.next_u64())
    }

    pub fn setup_on(&mut self, board: Board, fours: u8) -> Setup {
        let size = board.dimensions();
        Setup {
            board: Some(board),
            ..self.setup(Rules {
                size,
                fours,
                ..default()
            })
        }
    }
}

/// The address of the game's web page, if one is known, for links.
#[derive(Resource, Default)]
pub struct Site(pub Option<String>);

/// What this build and its platform can do.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Abilities {
    pub has_sound: bool,
    pub has_gamepads: bool,
    pub has_full_screen: bool,
    pub has_licence_notices: bool,
    pub has_share_sheet: bool,
}
