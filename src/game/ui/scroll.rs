//! Scrolls a page that is taller than its room.
//!
//! [`ScrollState`] holds the offset, so that it outlasts the nodes when a page is drawn again. The wheel,
//! keys, drags and flings all change it through the [`Scroll`] event.

use bevy::prelude::*;

use super::{hit::Controls, page::Page};
use crate::game::core::*;

/// Room left around a control that is scrolled into view, in units.
const MARGIN: f32 = 36.0;
/// A page up or down leaves the rest in view, to read on from.
const PAGE_SHARE: f32 = 0.85;
const SHORTEST_THUMB: f32 = 0.06;
/// How far from the thumb a finger can take hold of it, in units.
const THUMB_REACH: f32 = 14.0;
/// A fling loses all but a third of its speed in this time, as lists on phones do.
const FLING_SECONDS: f32 = 0.4;
/// The least speed of a fling, in units a second.
const SLOWEST_FLING: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<ScrollState>()
        .add_observer(scroll)
        .add_systems(
            Update,
            (
                reveal_control,
                coast,
                place_content,
                place_thumb,
                offer_buttons,
            )
                .chain()
                .in_set(FrameSystems::Place),
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Scroll {
    /// Scrolls down by this many logical pixels.
    By(f32),
    /// The thumb is dragged this far.
    ThumbBy(f32),
    /// The scroll goes on by itself, starting at this many pixels a second.
    Fling(f32),
    PageUp,
    PageDown,
    ToTop,
    ToEnd,
}

#[derive(Resource, Default)]
pub struct ScrollState {
    /// How far the page is scrolled from the top, in units.
    pub offset: f32,
    /// The index of a control to bring into view, once it has been laid out.
    pub reveal: Option<usize>,
    /// The speed of a fling, in units a second.
    pub speed: f32,
}

#[derive(bevy::ecs::system::SystemParam)]
pub struct Thumb<'w, 's> {
    node: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<ScrollThumb>>,
    layout: Res<'w, Layout>,
}

impl Thumb<'_, '_> {
    /// Whether the thumb is at a point, which is in logical pixels.
    pub fn is_at(&self, point: Vec2) -> bool {
        self.node.iter().any(|(node, transform)| {
            let [centre, size] =
                [transform.translation, node.size].map(|pixels| pixels / self.layout.density);
            size.y > 0.0
                && (Rect::from_center_size(centre, size).inflate(THUMB_REACH))
                    .contains(point / self.layout.scale)
        })
    }
}

#[derive(Component)]
pub struct ScrollArea;

/// Shows how much of the sheet is in view.
#[derive(Component)]
pub struct ScrollThumb;

/// Two buttons that scroll, for a player who can only tap or click.
#[derive(Component)]
pub struct ScrollButtons;

fn furthest(area: &ComputedNode, layout: &Layout) -> f32 {
    ((area.content_size.y - area.size.y) / layout.density).max(0.0)
}

/// The thumb's share of its track, or 0 if all is in view.
fn thumb_share(area: &ComputedNode) -> f32 {
    let share = area.size.y / area.content_size.y.max(1.0);
    if share < 0.995 {
        share.max(SHORTEST_THUMB)
    } else {
        0.0
    }
}

fn scroll(
    event: On<Scroll>,
    area: Single<&ComputedNode, With<ScrollArea>>,
    layout: Res<Layout>,
    mut state: ResMut<ScrollState>,
) {
    let (most, page) = (
        furthest(&area, &layout),
        area.size.y / layout.density * PAGE_SHARE,
    );
    let travel = (area.size.y / layout.density * (1.0 - thumb_share(&area))).max(1.0);
    state.speed = 0.0;
    let distance = match *event {
        Scroll::By(pixels) => pixels / layout.scale,
        Scroll::ThumbBy(pixels) => pixels / layout.scale * most / travel,
        Scroll::Fling(speed) => return state.speed = speed / layout.scale,
        Scroll::PageUp => -page,
        Scroll::PageDown => page,
        Scroll::ToTop => -most,
        Scroll::ToEnd => most,
    };
    state.offset = (state.offset.min(most) + distance).clamp(0.0, most);
}

/// Carries a fling on, slowing it until it stops or reaches an end.
fn coast(
    area: Single<&ComputedNode, With<ScrollArea>>,
    (layout, time): (Res<Layout>, Res<Time>),
    mut state: ResMut<ScrollState>,
    mut awake: ResMut<Awake>,
) {
    if state.speed == 0.0 {
        return;
    }
    let speed = state.speed * (-time.delta_secs() / FLING_SECONDS).exp();
    let offset = state.offset + (state.speed - speed) * FLING_SECONDS;
    state.offset = offset.clamp(0.0, furthest(&area, &layout));
    let is_moving = state.offset == offset && speed.abs() >= SLOWEST_FLING;
    state.speed = if is_moving { speed } else { 0.0 };
    awake.stay();
}

fn reveal_control(
    area: Single<(&ComputedNode, &UiGlobalTransform), With<ScrollArea>>,
    (layout, page): (Res<Layout>, Res<Page>),
    controls: Controls,
    mut state: ResMut<ScrollState>,
) {
    // A changed page has no layout until the next frame.
    let index = state.reveal.take_if(|_| !page.is_changed());
    let Some(control) = index
        .filter(|&index| index > 0)
        .and_then(|index| controls.area(page.id_of(index)))
    else {
        return;
    };
    let (node, transform) = *area;
    let top = (transform.translation.y - node.size.y / 2.0) / layout.density;
    let bottom = top + node.size.y / layout.density;
    let below = (control.max.y / layout.scale + MARGIN - bottom).max(0.0);
    let above = (top + MARGIN - control.min.y / layout.scale).max(0.0);
    let laid_out_at = node.scroll_position.y / layout.density;
    state.offset = (laid_out_at + below - above).clamp(0.0, furthest(node, &layout));
}

fn place_content(
    state: Res<ScrollState>,
    mut position: Single<&mut ScrollPosition, With<ScrollArea>>,
) {
    if position.y != state.offset {
        position.y = state.offset;
    }
}

fn place_thumb(
    layout: Res<Layout>,
    state: Res<ScrollState>,
    area: Single<&ComputedNode, With<ScrollArea>>,
    mut thumb: Single<&mut Node, With<ScrollThumb>>,
) {
    let height = thumb_share(&area);
    let top = (state.offset / furthest(&area, &layout).max(1.0)).min(1.0) * (1.0 - height);
    let placed = Node {
        top: percent(top * 100.0),
        height: percent(height * 100.0),
        ..thumb.clone()
    };
    thumb.set_if_neq(placed);
}

/// Shows the buttons to a player who plays by the arrows on the screen, once the page is too long.
fn offer_buttons(
    has_arrows: Res<HasFoot>,
    area: Single<&ComputedNode, With<ScrollArea>>,
    mut buttons: Single<&mut Node, With<ScrollButtons>>,
) {
    let display = match has_arrows.0 && thumb_share(&area) > 0.0 {
        true => Display::Flex,
        false => Display::None,
    };
    if buttons.display != display {
        buttons.display = display;
    }
}
