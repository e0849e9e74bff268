//! Tweens that move, turn or scale any node, and the marker that despawns a node when its tween ends.

use std::time::Duration;

use bevy::{prelude::*, ui::Val2};
use bevy_tweening::{AnimationSystem, Lens, Tween, TweenAnim};

use crate::game::core::app::FrameSystems;

const SETTLE: Duration = Duration::from_millis(360);

pub fn plugin(app: &mut App) {
    let despawn = despawn_finished.after(AnimationSystem::AnimationUpdate);
    app.add_systems(Update, despawn.before(FrameSystems::Place));
}

/// Marks an entity that is despawned when its tween ends.
#[derive(Component, Default)]
pub struct DespawnAfterTween;

/// A transform as a function of the tween's progress.
struct TransformLens<F>(F);

impl<F: Fn(f32) -> UiTransform> Lens<UiTransform> for TransformLens<F> {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        *transform = self.0(ratio);
    }
}

/// A tween that sets a node's transform. `at` is given the tween's progress, from 0 to 1.
pub fn transform_tween(
    ease: EaseFunction,
    duration: Duration,
    at: impl Fn(f32) -> UiTransform + Send + Sync + 'static,
) -> TweenAnim {
    TweenAnim::new(Tween::new(ease, duration, TransformLens(at)))
}

pub fn shifted(by: Vec2) -> UiTransform {
    UiTransform::from_translation(Val2::px(by.x, by.y))
}

/// The tween of a panel that has just appeared.
pub fn settle_in() -> TweenAnim {
    transform_tween(EaseFunction::BackOut, SETTLE, |ratio| {
        UiTransform::from_scale(Vec2::splat(0.9 + 0.1 * ratio))
    })
}

fn despawn_finished(
    mut commands: Commands,
    finished: Query<Entity, (With<DespawnAfterTween>, Without<TweenAnim>)>,
) {
    for entity in &finished {
        commands.entity(entity).despawn();
    }
}
