//! Text of one line, which is scaled down if a translation is too long for its place.

use bevy::{prelude::*, ui::UiSystems};

use super::painter::Painter;
use crate::game::{app::Awake, ui::style::Label};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, shrink_to_fit.after(UiSystems::Layout));
}

#[derive(Component)]
struct ShrinksToFit;

impl Painter<'_, '_> {
    pub fn one_line(&mut self, parent: Entity, label: Label, least_width: f32) {
        let holder = Node {
            min_width: px(least_width),
            max_width: percent(100),
            justify_content: JustifyContent::Center,
            ..default()
        };
        let holder = self.add(parent, holder);
        let unshrunk = Node {
            flex_shrink: 0.0,
            ..default()
        };
        self.add(
            holder,
            (ShrinksToFit, label, TextLayout::no_wrap(), unshrunk),
        );
    }
}

/// Shrinks text that is too wide. It changes the scale and not the font size, since each size would cost an
/// atlas.
fn shrink_to_fit(
    mut texts: Query<(&ComputedNode, &ChildOf, &mut UiTransform), With<ShrinksToFit>>,
    holders: Query<&ComputedNode>,
    mut awake: ResMut<Awake>,
) {
    for (text, holder, mut transform) in &mut texts {
        let room = holders
            .get(holder.parent())
            .map_or(f32::MAX, |holder| holder.size.x);
        // Layout rounds each of the two to whole pixels.
        let scale = if text.size.x > room + 1.0 {
            room.max(1.0) / text.size.x
        } else {
            1.0
        };
        if transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale))) {
            awake.stay();
        }
    }
}
