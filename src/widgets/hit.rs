//! Where the page's controls are in the window.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

/// The node of the page's control with this index.
#[derive(Component)]
pub struct ControlNode(pub usize);

type Placed = (
    &'static ControlNode,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static CalculatedClip>,
);

/// Positions are in the window's logical pixels.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    nodes: Query<'w, 's, Placed>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl Controls<'_, '_> {
    /// The control whose visible part holds a point.
    pub fn at(&self, point: Vec2) -> Option<usize> {
        let point = point * self.window.scale_factor();
        let hit = self.nodes.iter().find(|(_, node, transform, clip)| {
            Rect::from_center_size(transform.translation, node.size).contains(point)
                && clip.is_none_or(|clip| clip.clip.contains(point))
        });
        hit.map(|(control, ..)| control.0)
    }

    pub fn area(&self, index: usize) -> Option<Rect> {
        let (_, node, transform, _) = self.nodes.iter().find(|(c, ..)| c.0 == index)?;
        let factor = self.window.scale_factor();
        let (centre, size) = (transform.translation / factor, node.size / factor);
        Some(Rect::from_center_size(centre, size))
    }

    /// How far along a slider's track a point is, from 0 to 1.
    pub fn fraction_across(&self, index: usize, point: Vec2) -> f32 {
        self.area(index).map_or(0.0, |area| {
            let track = area.inflate(-area.height() * super::blocks::TRACK_INSET);
            ((point.x - track.min.x) / track.width().max(1.0)).clamp(0.0, 1.0)
        })
    }
}
