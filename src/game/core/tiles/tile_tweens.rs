//! Gives the tile entities their tweens: a slide, a pop for a merge, and growth for a new tile.
//!
//! A turn lists the journey of every tile. Each entity gets its new [`Tile`] at once, and a tween from
//! wherever it is drawn. That tween replaces any that is still running, so no key waits for an animation.

use std::time::Duration;

use bevy::{diagnostic::FrameCount, ecs::system::SystemParam, prelude::*};
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::{
    frame::TileLayer,
    pose::{Pose, Tile},
};
use crate::{
    game::core::{
        app::{AfterIntent, FrameSystems, Intent, IntentSystems},
        style::DespawnAfterTween,
        turn::{BoardChange, Celebration, Landed},
    },
    rules::{Board, Turn, size::MOST_CELLS},
};

const SLIDE: Duration = Duration::from_millis(100);
const POP: Duration = Duration::from_millis(180);
const GROW: Duration = Duration::from_millis(180);
const POP_SWELL: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_systems(AfterIntent, animate_tiles.in_set(IntentSystems::Follow))
        .add_systems(PreUpdate, report_landing.in_set(FrameSystems::Tick));
}

/// Tells the celebration of a win when the tiles have come to rest.
fn report_landing(
    celebration: If<Res<Celebration>>,
    moving: Query<(), (With<Tile>, With<TweenAnim>)>,
    mut commands: Commands,
) {
    if !celebration.has_landed && moving.is_empty() {
        commands.queue(Intent::from(Landed));
    }
}

#[derive(SystemParam)]
struct Tiles<'w, 's> {
    commands: Commands<'w, 's>,
    layer: Res<'w, TileLayer>,
    on_board: Query<'w, 's, (Entity, &'static Tile, &'static Pose)>,
}

/// Starts the tweens for a change of the board. An intent makes at most one move, so each run sees the
/// entities that the run before it spawned.
fn animate_tiles(
    mut changes: MessageReader<BoardChange>,
    frames: Res<FrameCount>,
    mut tiles: Tiles,
) {
    for change in changes.read() {
        match change {
            // The first frame shows whole tiles, as the web page did while it loaded.
            BoardChange::Replaced(board) if frames.0 == 0 => tiles.replace(board, Entrance::AtOnce),
            BoardChange::Played(turn) => {
                tiles.slide_all(turn);
                tiles.add_new_tile(turn);
            }
            BoardChange::Slid(turn) => tiles.slide_all(turn),
            BoardChange::Undone(turn) => tiles.take_back(turn),
            BoardChange::Replaced(board) => tiles.replace(board, Entrance::Growing),
            BoardChange::Jumped(board) => tiles.replace(board, Entrance::AtOnce),
            BoardChange::Blocked(_) => {}
        }
    }
}

impl Tiles<'_, '_> {
    /// The tile on a cell, and how it is drawn at the moment.
    fn at(&self, cell: usize) -> Option<(Entity, Pose)> {
        let (entity, _, pose) = self.on_board.iter().find(|(_, t, _)| t.cell == cell)?;
        Some((entity, *pose))
    }

    fn spawn(&mut self, tile: Tile, pose: Pose) -> EntityCommands<'_> {
        let parent = ChildOf(self.layer.0);
        self.commands.spawn((tile, pose, parent))
    }

    /// Takes a tile off the board. It goes on to the end of its tween, beneath the others, and is then despawned.
    fn retire(&mut self, entity: Entity) -> EntityCommands<'_> {
        let mut entity = self.commands.entity(entity);
        entity
            .remove::<Tile>()
            .insert((DespawnAfterTween, ZIndex(0)));
        entity
    }

    /// Slides every tile of a turn. When two merge, the first to arrive pops and the second is retired.
    fn slide_all(&mut self, turn: &Turn) {
        let size = turn.before.size();
        let mut is_taken = [false; MOST_CELLS];
        for journey in turn.journeys() {
            let Some((entity, drawn)) = self.at(journey.from) else {
                continue;
            };
            let (cell, exponent) = (journey.to, journey.exponent);
            let arrived = Pose::resting(Tile { cell, exponent }, size);
            let sliding = slide(drawn, arrived);
            if is_taken[cell] {
                self.retire(entity).insert(TweenAnim::new(sliding));
            } else if journey.merged {
                let exponent = exponent + 1;
                let tween = TweenAnim::new(sliding.then(pop(arrived, exponent)));
                (self.commands.entity(entity)).insert((Tile { cell, exponent }, tween));
            } else if journey.from != cell {
                let tween = TweenAnim::new(sliding);
                (self.commands.entity(entity)).insert((Tile { cell, exponent }, tween));
            }
            is_taken[cell] = true;
        }
    }

    fn add_new_tile(&mut self, turn: &Turn) {
        let (cell, exponent) = (turn.new_tile.cell, turn.new_tile.exponent);
        let tile = Tile { cell, exponent };
        let grown = Pose::resting(tile, turn.before.size());
        let unseen = grown.unseen();
        // A `Delay` would not write the pose.
        let wait = slide(unseen, unseen);
        (self.spawn(tile, unseen)).insert(TweenAnim::new(wait.then(grow(grown))));
    }

    /// The new tile shrinks away, and a merged tile parts into the two that made it.
    fn take_back(&mut self, turn: &Turn) {
        if let Some((entity, drawn)) = self.at(turn.new_tile.cell) {
            self.retire(entity)
                .insert(TweenAnim::new(slide(drawn, drawn.unseen())));
        }
        let mut is_vacated = [false; MOST_CELLS];
        for journey in turn.journeys() {
            let Some((entity, drawn)) = self.at(journey.to) else {
                continue;
            };
            let (cell, exponent) = (journey.from, journey.exponent);
            let tile = Tile { cell, exponent };
            let sliding = TweenAnim::new(slide(drawn, Pose::resting(tile, turn.before.size())));
            match is_vacated[journey.to] {
                false => self.commands.entity(entity).insert((tile, sliding)),
                true => self.spawn(tile, drawn).insert(sliding),
            };
            is_vacated[journey.to] = true;
        }
    }

    fn replace(&mut self, board: &Board, entrance: Entrance) {
        self.commands.entity(self.layer.0).despawn_children();
        for (cell, exponent) in board.tiles() {
            let tile = Tile { cell, exponent };
            let grown = Pose::resting(tile, board.size());
            match entrance {
                Entrance::AtOnce => _ = self.spawn(tile, grown),
                Entrance::Growing => {
                    _ = self
                        .spawn(tile, grown.unseen())
                        .insert(TweenAnim::new(grow(grown)))
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Entrance {
    AtOnce,
    Growing,
}

/// A slide is only eased out, so that the tile is at full speed in the frame of the key press.
fn slide(from: Pose, to: Pose) -> Tween {
    let swell = 0.0;
    Tween::new(
        EaseFunction::QuadraticOut,
        SLIDE,
        PoseLens { from, to, swell },
    )
}

fn pop(from: Pose, face: u8) -> Tween {
    let (to, swell) = (Pose { face, ..from }, POP_SWELL);
    Tween::new(EaseFunction::SineOut, POP, PoseLens { from, to, swell })
}

fn grow(to: Pose) -> Tween {
    let (from, swell) = (to.unseen(), 0.0);
    Tween::new(EaseFunction::CubicOut, GROW, PoseLens { from, to, swell })
}

/// The lens of every tile tween. Each step writes the whole pose, so a tween that was cut short leaves nothing behind.
struct PoseLens {
    from: Pose,
    to: Pose,
    /// How much is added to the scale at the half-way point.
    swell: f32,
}

impl Lens<Pose> for PoseLens {
    fn lerp(&mut self, mut pose: Mut<Pose>, ratio: f32) {
        let swell = self.swell * 4.0 * ratio * (1.0 - ratio);
        *pose = Pose {
            place: self.from.place.lerp(self.to.place, ratio),
            scale: self.from.scale * (1.0 - ratio) + self.to.scale * ratio + swell,
            face: self.to.face,
        };
    }
}
