//! The tweens, and their times.

use std::{f32::consts::PI, time::Duration};

use bevy::{prelude::*, ui::Val2};
use bevy_tweening::{AnimationSystem, IntoBoxedTweenable, Lens, Tween, TweenAnim};

use super::tiles::Pose;
use crate::{
    app::FrameSystems,
    preferences::SystemLook,
    storage::{Motion, Settings},
};

const SLIDE: Duration = Duration::from_millis(100);
const POP: Duration = Duration::from_millis(180);
const GROW: Duration = Duration::from_millis(180);
const NUDGE: Duration = Duration::from_millis(140);
const FLOAT: Duration = Duration::from_millis(600);
const POP_SWELL: f32 = 0.2;
const NUDGE_DISTANCE: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        set_speed
            .after(FrameSystems::Draw)
            .before(AnimationSystem::AnimationUpdate),
    )
    .add_systems(Update, fade_floating_text.in_set(FrameSystems::Place))
    .add_systems(Update, despawn_finished.in_set(FrameSystems::Place));
}

/// Despawned when its tween ends.
#[derive(Component)]
pub struct Fleeting;

#[derive(Component)]
struct FadesAsItRises(f32);

/// Each step writes the whole pose, so a tween that was cut short leaves nothing behind.
struct PoseLens {
    from: Pose,
    to: Pose,
    /// Added to the scale at the half-way point.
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

/// A transform as a function of the tween's progress.
struct TransformLens<F>(F);

impl<F: Fn(f32) -> UiTransform> Lens<UiTransform> for TransformLens<F> {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        *transform = self.0(ratio);
    }
}

pub fn play(tween: impl IntoBoxedTweenable) -> TweenAnim {
    TweenAnim::new(tween)
}

/// Eased out only: the tile is at full speed in the frame of the key press.
pub fn slide(from: Pose, to: Pose) -> Tween {
    let swell = 0.0;
    Tween::new(
        EaseFunction::QuadraticOut,
        SLIDE,
        PoseLens { from, to, swell },
    )
}

pub fn pop(from: Pose, face: u8) -> Tween {
    let (to, swell) = (Pose { face, ..from }, POP_SWELL);
    Tween::new(EaseFunction::SineOut, POP, PoseLens { from, to, swell })
}

pub fn grow(to: Pose) -> Tween {
    let (from, swell) = (Pose { scale: 0.0, ..to }, 0.0);
    Tween::new(EaseFunction::CubicOut, GROW, PoseLens { from, to, swell })
}

pub fn transform(
    ease: EaseFunction,
    duration: Duration,
    at: impl Fn(f32) -> UiTransform + Send + Sync + 'static,
) -> TweenAnim {
    play(Tween::new(ease, duration, TransformLens(at)))
}

pub fn shifted(by: Vec2) -> UiTransform {
    UiTransform::from_translation(Val2::px(by.x, by.y))
}

pub fn nudge(towards: Vec2) -> TweenAnim {
    transform(EaseFunction::SineOut, NUDGE, move |ratio| {
        shifted(towards * NUDGE_DISTANCE * (ratio * PI).sin().max(0.0))
    })
}

/// For a panel that has just appeared.
pub fn settle_in() -> TweenAnim {
    transform(EaseFunction::BackOut, GROW * 2, |ratio| {
        UiTransform::from_scale(Vec2::splat(0.9 + 0.1 * ratio))
    })
}

pub fn float_up(height: f32) -> impl Bundle {
    let rise = move |ratio: f32| shifted(Vec2::NEG_Y * height * ratio);
    let tween = transform(EaseFunction::QuadraticOut, FLOAT, rise);
    (FadesAsItRises(height), tween)
}

fn set_speed(settings: Res<Settings>, look: Res<SystemLook>, mut tweens: Query<&mut TweenAnim>) {
    let speed = match look.motion(&settings) {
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
            ink.0.set_alpha(1.0 - (-y / fade.0).powi(6));
        }
    }
}

pub fn despawn_finished(
    mut commands: Commands,
    finished: Query<Entity, (With<Fleeting>, Without<TweenAnim>)>,
) {
    for entity in &finished {
        commands.entity(entity).despawn();
    }
}
