//! Starts games. Each gets a seed, which decides all of its new tiles.

use bevy::prelude::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::current::{CurrentGame, ReplaceGame};
use crate::rules::{Board, Game, Rules, Setup};

/// An app may insert its own [`Seeds`] or its own first [`CurrentGame`] before this plugin.
pub fn plugin(app: &mut App) {
    app.init_resource::<Seeds>()
        .init_resource::<CurrentGame>()
        .add_observer(start_game);
}

/// Asks for a new game.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum NewGame {
    SameRules,
    By(Rules),
    /// A game that begins on this board, with the present game's chance of a 4.
    On(Board),
    With(Setup),
}

/// Follows a [`NewGame`], once that game is in play.
#[derive(Event)]
pub struct GameStarted;

/// The source of new games' seeds.
#[derive(Resource)]
pub struct Seeds(Xoshiro256PlusPlus);

impl Seeds {
    pub fn new(entropy: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(entropy))
    }

    /// The start of a game with these rules and the next seed.
    pub fn setup(&mut self, rules: Rules) -> Setup {
        Setup::seeded(rules, self.0.next_u64())
    }

    /// The start of a game on this board, in which `fours` percent of the new tiles are 4s.
    pub fn setup_on(&mut self, board: Board, fours: u8) -> Setup {
        let size = board.size();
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

impl Default for Seeds {
    fn default() -> Self {
        Self::new(getrandom::u64().unwrap_or_default())
    }
}

impl FromWorld for CurrentGame {
    fn from_world(world: &mut World) -> Self {
        opening(world.resource_mut::<Seeds>().setup(Rules::default()))
    }
}

fn opening(setup: Setup) -> CurrentGame {
    CurrentGame::new(Game::new(setup), setup.rules.size.goal(), 0)
}

fn start_game(
    event: On<NewGame>,
    current: Res<CurrentGame>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let rules = current.game.setup().rules;
    let setup = match *event {
        NewGame::SameRules => seeds.setup(rules),
        NewGame::By(rules) => seeds.setup(rules),
        NewGame::On(board) => seeds.setup_on(board, rules.fours),
        NewGame::With(setup) => setup,
    };
    commands.trigger(ReplaceGame(opening(setup)));
    commands.trigger(GameStarted);
}
