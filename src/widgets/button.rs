//! Buttons, and how any control answers the pointer and the focus.

use bevy::prelude::*;

use super::{
    Control, ControlNode, Focus, Look, PageKind,
    draw::{Painter, draw_page},
};
use crate::{
    app::FrameSystems,
    view::theme::{Paint, Theme},
};

/// The least width and height of a control, in units: room for a finger.
pub const TARGET: f32 = 44.0;
pub const RADIUS: f32 = 12.0;
const PADDING: f32 = 6.0;
const HOVER_SHADE: f32 = 0.06;
pub const PRESS_SHADE: f32 = 0.13;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointed>().add_systems(
        Update,
        highlight.after(draw_page).in_set(FrameSystems::Draw),
    );
}

/// The indices of the controls under the mouse, and under a press.
#[derive(Resource, Default, PartialEq)]
pub struct Pointed {
    pub hovered: Option<usize>,
    pub pressed: Option<usize>,
}

#[derive(Component)]
struct Resting {
    paint: Paint,
    is_enabled: bool,
}

impl Painter<'_, '_> {
    pub fn paint_of(&self, control: &Control) -> Paint {
        let theme = &self.style.theme;
        let is_strong = matches!(control.look, Look::Primary | Look::Option(true));
        match (self.page.kind, is_strong && control.is_enabled) {
            (PageKind::Panel, true) => theme.highlight,
            (PageKind::Panel, false) => theme.panel_button,
            (_, true) => theme.accent,
            (_, false) => theme.surface,
        }
    }

    /// What makes a node a control.
    pub fn control(&self, control: &Control, index: usize) -> impl Bundle + use<> {
        let (paint, is_enabled) = (self.paint_of(control), control.is_enabled);
        (
            ControlNode(index),
            Resting { paint, is_enabled },
            Outline::new(px(2.5), px(1.5), Color::NONE),
        )
    }

    pub fn button(&mut self, row: Entity, control: &Control, index: usize) {
        let paint = self.paint_of(control);
        let ink = match control.is_enabled {
            true => paint.ink,
            false => paint.shaded(0.3).fill,
        };
        let is_sheet = self.page.kind == PageKind::Sheet;
        let fills_row = control.shows_label || (self.style.layout.is_wide && !is_sheet);
        // In a narrow column the main button has a row to itself.
        let has_own_row = self.style.layout.is_wide && !is_sheet && control.look == Look::Primary;
        let node = Node {
            min_width: if control.shows_label && is_sheet {
                Val::Auto
            } else {
                px(TARGET)
            },
            min_height: px(TARGET),
            flex_grow: f32::from(fills_row),
            flex_basis: match control.shows_label {
                _ if has_own_row => percent(100),
                // Buttons of a sheet share their row evenly, as far as their labels allow.
                true if is_sheet => px(0),
                _ => Val::Auto,
            },
            padding: UiRect::horizontal(px(if control.shows_label { PADDING } else { 0.0 })),
            column_gap: px(8),
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            border_radius: BorderRadius::all(px(RADIUS)),
            ..default()
        };
        let button = self.add(row, (node, self.control(control, index)));
        if let Some(icon) = control.icon {
            let icon = (self.icons).node(icon, ink, self.style.layout.density, &mut self.images);
            self.add(button, icon);
        }
        if control.shows_label {
            // A label that cannot be pressed is lighter in weight, and as easy to read.
            let label = match control.is_enabled {
                true => self.style.bold(&control.label, 15.0, paint.ink),
                false => self.style.regular(&control.label, 15.0, paint.ink),
            };
            // With the padding, this keeps even a short label's button as wide as a finger.
            let wide_enough = Node {
                min_width: px(TARGET - 2.0 * PADDING),
                justify_content: JustifyContent::Center,
                ..default()
            };
            let holder = self.add(button, wide_enough);
            self.add(holder, (label, TextLayout::no_wrap()));
        }
    }
}

fn highlight(
    (pointed, focus): (Res<Pointed>, Res<Focus>),
    (theme, page): (Res<Theme>, Res<super::Page>),
    mut controls: Query<(&ControlNode, &Resting, &mut BackgroundColor, &mut Outline)>,
) {
    let ring = match page.kind {
        PageKind::Panel => theme.panel.ink,
        _ => theme.ink,
    };
    for (&ControlNode(index), resting, mut fill, mut outline) in &mut controls {
        let shade = match Some(index) {
            _ if !resting.is_enabled => 0.0,
            index if index == pointed.pressed => PRESS_SHADE,
            index if index == pointed.hovered => HOVER_SHADE,
            _ => 0.0,
        };
        fill.set_if_neq(BackgroundColor(resting.paint.shaded(shade).fill));
        let color = if focus.0 == Some(index) {
            ring
        } else {
            Color::NONE
        };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}
