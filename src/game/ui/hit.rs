//! Where the page's controls are in the window.
//!
//! `bevy_picking` knows no swipe that starts on a button, and would add to the web download.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::page::ControlId;
use crate::game::core::Intent;

/// The space at each end of a slider's track, as a share of the slider's height.
pub const TRACK_INSET: f32 = 0.25;

/// What a tap does on a node that is no control, since keys and screen readers have their own way to do it.
#[derive(Component)]
pub struct OnTap(pub Option<Intent>);

#[derive(bevy::ecs::query::QueryData)]
struct Placed {
    id: &'static ControlId,
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
}

/// Finds the page's controls. Positions are in the window's logical pixels.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    nodes: Query<'w, 's, Placed>,
    others: Query<
        'w,
        's,
        (
            &'static OnTap,
            &'static ComputedNode,
            &'static UiGlobalTransform,
        ),
    >,
    window: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl PlacedItem<'_, '_> {
    fn physical_area(&self) -> Rect {
        Rect::from_center_size(self.transform.translation, self.node.size)
    }
}

impl Controls<'_, '_> {
    /// The control whose visible part holds a point.
    pub fn at(&self, point: Vec2) -> Option<ControlId> {
        let point = point * self.scale_factor();
        let holds_point = |control: &PlacedItem| {
            control.physical_area().contains(point)
                && control.clip.is_none_or(|clip| clip.clip.contains(point))
        };
        self.nodes
            .iter()
            .find(holds_point)
            .map(|control| *control.id)
    }

    /// The intent of the innermost [`OnTap`] that holds a point.
    pub fn tap_at(&self, point: Vec2) -> Option<Intent> {
        let point = point * self.scale_factor();
        let (tap, ..) = (self.others.iter())
            .filter(|(_, node, at)| {
                Rect::from_center_size(at.translation, node.size).contains(point)
            })
            .min_by_key(|(_, node, _)| node.size.element_product() as u32)?;
        tap.0.clone()
    }

    pub fn area(&self, id: ControlId) -> Option<Rect> {
        let area = self
            .nodes
            .iter()
            .find(|control| *control.id == id)?
            .physical_area();
        Some(Rect::from_corners(
            area.min / self.scale_factor(),
            area.max / self.scale_factor(),
        ))
    }

    /// How far along a slider's track a point is, from 0 to 1.
    pub fn fraction_across(&self, id: ControlId, point: Vec2) -> f32 {
        self.area(id).map_or(0.0, |area| {
            let track = area.inflate(-area.height() * TRACK_INSET);
            ((point.x - track.min.x) / track.width().max(1.0)).clamp(0.0, 1.0)
        })
    }

    fn scale_factor(&self) -> f32 {
        self.window.single().map_or(1.0, Window::scale_factor)
    }
}
