//! Scrolls a sheet that is taller than the window.

use bevy::prelude::*;

use super::{Controls, draw::draw_page};
use crate::{app::FrameSystems, view::layout::Layout};

/// Room left around a control that is scrolled into view, in units.
const MARGIN: f32 = 36.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scroll>().add_systems(
        Update,
        (scroll_sheet, place_thumb)
            .chain()
            .before(draw_page)
            .in_set(FrameSystems::Draw),
    );
}

/// Scrolling that has been asked for and not yet done.
#[derive(Resource, Default)]
pub struct Scroll {
    pixels: f32,
    reveal: Option<usize>,
}

impl Scroll {
    /// Downwards, in logical pixels.
    pub fn by(&mut self, pixels: f32) {
        self.pixels += pixels;
    }

    pub fn reveal(&mut self, control: usize) {
        self.reveal = Some(control);
    }
}

#[derive(Component)]
pub struct ScrollArea;

/// Shows how much of the sheet is in view.
#[derive(Component)]
pub struct ScrollThumb;

fn scroll_sheet(
    mut scroll: ResMut<Scroll>,
    (layout, page): (Res<Layout>, Res<super::Page>),
    controls: Controls,
    mut area: Query<(&mut ScrollPosition, &ComputedNode, &UiGlobalTransform), With<ScrollArea>>,
) {
    let mut units = std::mem::take(&mut scroll.pixels) / layout.scale;
    // A changed page has no layout until the next frame.
    let reveal = scroll.reveal.take_if(|_| !page.is_changed());
    let Ok((mut position, node, transform)) = area.single_mut() else {
        return;
    };
    if let Some(index) = reveal.filter(|&index| index > 0)
        && let Some(control) = controls.area(index)
    {
        let top = (transform.translation.y - node.size.y / 2.0) / layout.density;
        let bottom = top + node.size.y / layout.density;
        units += (control.max.y / layout.scale + MARGIN - bottom).max(0.0);
        units -= (top + MARGIN - control.min.y / layout.scale).max(0.0);
    }
    if units != 0.0 {
        let most = ((node.content_size.y - node.size.y) / layout.density).max(0.0);
        position.y = (position.y.min(most) + units).clamp(0.0, most);
    }
}

fn place_thumb(
    layout: Res<Layout>,
    area: Single<(&ScrollPosition, &ComputedNode), With<ScrollArea>>,
    mut thumb: Single<&mut Node, With<ScrollThumb>>,
) {
    let (position, node) = *area;
    let content = node.content_size.y.max(1.0);
    let share = node.size.y / content;
    let top = (position.y * layout.density / content).min(1.0 - share);
    let height = if share < 0.995 { share } else { 0.0 };
    let placed = Node {
        top: percent(top * 100.0),
        height: percent(height * 100.0),
        ..thumb.clone()
    };
    thumb.set_if_neq(placed);
}
