//! Tiles as entities: each turn hands them new tweens, from wherever they are drawn.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    board::TileLayer,
    layout::place_of,
    motion::{self, Fleeting},
};
use crate::{
    app::{Act, ActSystems},
    rules::{Board, Turn},
    turn::BoardChange,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Act, animate_tiles.in_set(ActSystems::React));
}

/// A tile of the board as the rules have it. A tile that merged into another has lost this.
#[derive(Component, Clone, Copy, Debug)]
pub struct Tile {
    pub cell: usize,
    pub exponent: u8,
}

/// A tile as it is drawn. It is in cells, not pixels, so a resize does not disturb a tween.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// Column and row.
    pub place: Vec2,
    pub scale: f32,
    /// The exponent on show, which changes when a merge's slide ends.
    pub face: u8,
}

impl Pose {
    fn resting(tile: Tile, size: usize) -> Self {
        Self {
            place: place_of(tile.cell, size),
            scale: 1.0,
            face: tile.exponent,
        }
    }
}

#[derive(SystemParam)]
struct Tiles<'w, 's> {
    commands: Commands<'w, 's>,
    layer: Res<'w, TileLayer>,
    on_board: Query<'w, 's, (Entity, &'static Tile, &'static Pose)>,
}

/// An action changes the board once at most, so each run sees the entities of the one before.
fn animate_tiles(mut changes: MessageReader<BoardChange>, mut tiles: Tiles) {
    for change in changes.read() {
        match change {
            BoardChange::Played(turn) => tiles.play(turn),
            BoardChange::Undone(turn) => tiles.take_back(turn),
            BoardChange::Replaced(board) => tiles.replace(board, true),
            BoardChange::Jumped(board) => tiles.replace(board, false),
            BoardChange::Blocked(_) => {}
        }
    }
}

impl Tiles<'_, '_> {
    fn at(&self, cell: usize) -> Option<(Entity, Pose)> {
        let (entity, _, pose) = self.on_board.iter().find(|(_, t, _)| t.cell == cell)?;
        Some((entity, *pose))
    }

    fn spawn(&mut self, tile: Tile, pose: Pose) -> EntityCommands<'_> {
        let parent = ChildOf(self.layer.0);
        self.commands.spawn((tile, pose, ZIndex(1), parent))
    }

    /// The tile goes on to the end of its tween, beneath the others, and is then despawned.
    fn retire(&mut self, entity: Entity) -> EntityCommands<'_> {
        let mut entity = self.commands.entity(entity);
        entity.remove::<Tile>().insert((Fleeting, ZIndex(0)));
        entity
    }

    fn play(&mut self, turn: &Turn) {
        let size = turn.before.size();
        let mut taken = 0u64;
        for journey in turn.journeys() {
            let Some((entity, drawn)) = self.at(journey.from) else {
                continue;
            };
            let (cell, exponent) = (journey.to, journey.exponent);
            let arrived = Pose::resting(Tile { cell, exponent }, size);
            let slide = motion::slide(drawn, arrived);
            if taken & 1 << cell != 0 {
                self.retire(entity).insert(motion::play(slide));
            } else if journey.merged {
                let exponent = exponent + 1;
                let tween = motion::play(slide.then(motion::pop(arrived, exponent)));
                (self.commands.entity(entity)).insert((Tile { cell, exponent }, tween));
            } else if journey.from != cell {
                let tween = motion::play(slide);
                (self.commands.entity(entity)).insert((Tile { cell, exponent }, tween));
            }
            taken |= 1 << cell;
        }
        let (cell, exponent) = (turn.new_tile.cell, turn.new_tile.exponent);
        let tile = Tile { cell, exponent };
        let grown = Pose::resting(tile, size);
        let unseen = Pose {
            scale: 0.0,
            ..grown
        };
        let wait = motion::slide(unseen, unseen);
        (self.spawn(tile, unseen)).insert(motion::play(wait.then(motion::grow(grown))));
    }

    /// The new tile shrinks away, and a merged tile parts into the two that made it.
    fn take_back(&mut self, turn: &Turn) {
        if let Some((entity, drawn)) = self.at(turn.new_tile.cell) {
            let gone = Pose {
                scale: 0.0,
                ..drawn
            };
            self.retire(entity)
                .insert(motion::play(motion::slide(drawn, gone)));
        }
        let mut left = 0u64;
        for journey in turn.journeys() {
            let Some((entity, drawn)) = self.at(journey.to) else {
                continue;
            };
            let (cell, exponent) = (journey.from, journey.exponent);
            let tile = Tile { cell, exponent };
            let slide = motion::play(motion::slide(
                drawn,
                Pose::resting(tile, turn.before.size()),
            ));
            match left & 1 << journey.to {
                0 => self.commands.entity(entity).insert((tile, slide)),
                _ => self.spawn(tile, drawn).insert(slide),
            };
            left |= 1 << journey.to;
        }
    }

    fn replace(&mut self, board: &Board, should_grow: bool) {
        self.commands.entity(self.layer.0).despawn_children();
        for (cell, exponent) in board.tiles() {
            let tile = Tile { cell, exponent };
            let grown = Pose::resting(tile, board.size());
            let mut entity = self.spawn(tile, grown);
            if should_grow {
                entity.insert((
                    Pose {
                        scale: 0.0,
                        ..grown
                    },
                    motion::play(motion::grow(grown)),
                ));
            }
        }
    }
}
