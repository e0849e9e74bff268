//! A burst of small tiles for the win. Each piece is a node with one tween, and is despawned when that ends.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{game::prelude::*, rules::board::WINNING_EXPONENT};

const PIECES: u8 = 56;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, burst.in_set(FrameSystems::Draw));
}

#[derive(Component)]
#[require(Name::new("Confetti"), DespawnAfterTween, GlobalZIndex(1))]
struct Confetti;

fn burst(
    mut commands: Commands,
    mut milestones: MessageReader<Milestone>,
    style: Style,
    board: Res<ShownBoard>,
) {
    if milestones
        .read()
        .filter(|milestone| matches!(milestone, Milestone::Made(_)))
        .count()
        == 0
    {
        return;
    }
    let Some((cell, _)) = board.tiles().max_by_key(|&(_, exponent)| exponent) else {
        return;
    };
    let (area, grid) = (style.layout.board, style.layout.grid());
    let origin = area.min + grid.corner(place_of(cell, board.size())) + grid.tile / 2.0;
    let side = area.size().max_element();
    // Its own generator: nothing but new tiles may draw from the game's.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(cell as u64);
    for piece in 0..PIECES {
        let spray = Vec2::from_angle(random.random_range(0.0..TAU));
        let throw = spray * side * random.random_range(0.15..0.7) + (area.center() - origin) * 0.6;
        let spin = random.random_range(-12.0..12.0);
        let flight = move |t: f32| UiTransform {
            rotation: Rot2::radians(spin * t),
            scale: Vec2::splat((1.0 - t.powi(4)).max(0.001)),
            ..shifted(throw * (1.0 - (1.0 - t).powi(4)) + Vec2::Y * side * 0.35 * t * t)
        };
        let time = Duration::from_millis(random.random_range(1000..1600));
        let node = Node {
            border_radius: BorderRadius::all(percent(25)),
            ..node_at(rect(origin, side / 36.0, side / 36.0))
        };
        let fill = style.theme.tile(WINNING_EXPONENT - piece % 9).fill;
        let tween = transform_tween(EaseFunction::Linear, time, flight);
        commands.spawn((Confetti, node, BackgroundColor(fill), tween));
    }
}
