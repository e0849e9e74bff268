//! Text of one line, which is scaled down if a translation is too long for its place.

use bevy::ui::UiSystems;

use super::painter::*;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, shrink_to_fit.after(UiSystems::Layout));
}

#[derive(Component)]
struct ShrinksToFit;

impl Painter<'_, '_> {
    pub fn one_line(&mut self, parent: Entity, label: StyledText, least_width: f32) {
        let holder =
            node().with(|it| (it.min_width, it.max_width) = (px(least_width), percent(100)));
        let holder = self.add(parent, holder.justified(JustifyContent::Center));
        let text = (ShrinksToFit, label, TextLayout::no_wrap());
        self.add(holder, (text, node().unshrunk()));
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
