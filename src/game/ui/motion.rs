//! Tweens for any node, and the speed of all tweens.

use std::time::Duration;

use bevy::{prelude::*, ui::Val2};
use bevy_tweening::{AnimationSystem, Lens, Tween, TweenAnim};

use crate::{
    game::{
        app::FrameSystems,
        settings::{ActiveSettings, SystemPreferences},
    },
    storage::Motion,
};

const SETTLE: Duration = Duration::from_millis(360);
const FLOAT: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_speed.in_set(FrameSystems::Pace))
        .add_systems(Update, fade_floating_text.in_set(FrameSystems::Place))
        .add_systems(
            Update,
            despawn_finished
                .after(AnimationSystem::AnimationUpdate)
                .before(FrameSystems::Place),
        );
}

/// Despawned when its tween ends.
#[derive(Component, Default)]
pub struct Fleeting;

#[derive(Component)]
struct FadesAsItRises {
    height: f32,
}

/// A transform as a function of the tween's progress.
struct TransformLens<F>(F);

impl<F: Fn(f32) -> UiTransform> Lens<UiTransform> for TransformLens<F> {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        *transform = self.0(ratio);
    }
}

pub fn transform(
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
    transform(EaseFunction::BackOut, SETTLE, |ratio| {
        UiTransform::from_scale(Vec2::splat(0.9 + 0.1 * ratio))
    })
}

pub fn float_up(height: f32) -> impl Bundle {
    let rise = move |ratio: f32| shifted(Vec2::NEG_Y * height * ratio);
    let tween = transform(EaseFunction::QuadraticOut, FLOAT, rise);
    (FadesAsItRises { height }, tween)
}

fn set_speed(
    settings: Res<ActiveSettings>,
    system: Res<SystemPreferences>,
    mut tweens: Query<&mut TweenAnim>,
) {
    let speed = match settings.motion_under(&system) {
        // Every tween ends in its first step, before it is drawn. One of no length would never
        // apply its lens.
        Motion::Off => 1e7,
        Motion::Slow => 0.5,
        Motion::Normal => 1.0,
        Motion::Fast => 2.0,
    };
    tweens.iter_mut().for_each(|mut tween| tween.speed = speed);
}

/// An entity holds one tween, so the fade follows from the rise.
fn fade_floating_text(
    mut texts: Query<(
        &FadesAsItRises,
        &UiTransform,
        &mut TextColor,
        &mut TextShadow,
    )>,
) {
    for (fade, transform, mut ink, mut second_coat) in &mut texts {
        second_coat.color = Color::NONE;
        if let Val::Px(y) = transform.translation.y {
            ink.0.set_alpha(1.0 - (-y / fade.height).powi(6));
        }
    }
}

fn despawn_finished(
    mut commands: Commands,
    finished: Query<Entity, (With<Fleeting>, Without<TweenAnim>)>,
) {
    for entity in &finished {
        commands.entity(entity).despawn();
    }
}
