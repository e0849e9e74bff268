//! Buttons, and how any control answers the pointer and the focus.

use super::painter::*;
use crate::{game::ui::focus::Focus, rules::Board};

const PADDING: f32 = 6.0;
/// How much more of a row's spare room a label gets than an icon.
const LABEL_GROWTH: f32 = 4.0;
const PICTURE: f32 = 46.0;
const HOVER_SHADE: f32 = 0.06;
pub const PRESS_SHADE: f32 = 0.13;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointed>()
        .add_systems(Update, highlight.in_set(FrameSystems::Place));
}

/// The controls under the mouse, and under a press.
#[derive(Resource, Default, PartialEq)]
pub struct Pointed {
    pub hovered: Option<ControlId>,
    pub pressed: Option<ControlId>,
}

/// How a control looks when nothing points at it.
#[derive(Component)]
#[require(Outline::new(px(2.5), px(1.5), Color::NONE))]
struct Resting {
    paint: Paint,
    is_enabled: bool,
    /// The colour of the focus ring.
    ring: Color,
}

impl Painter<'_, '_> {
    /// Whether a control is drawn on a panel's dark ground. What stands under the board is not.
    fn is_on_panel(&self, control: &Control) -> bool {
        let holds_it =
            |block: &Block| matches!(block, Block::Buttons(row) if row.contains(control));
        self.page.kind == PageKind::Panel && self.page.blocks.iter().any(holds_it)
    }

    pub fn paint_of(&self, control: &Control) -> Paint {
        let theme = &self.style.theme;
        let is_strong = matches!(
            control.emphasis,
            Emphasis::Primary | Emphasis::Option { is_chosen: true }
        );
        let is_on_panel = self.is_on_panel(control);
        let paint = match (control.emphasis, is_strong && control.is_enabled) {
            (Emphasis::Quiet, _) => Paint {
                fill: theme.page,
                ink: theme.accent.fill,
            },
            (Emphasis::Warning, _) => theme.warning(),
            (Emphasis::Tile(exponent), _) => theme.tile(exponent),
            (_, true) if is_on_panel => theme.highlight,
            (_, false) if is_on_panel => theme.panel_button,
            (_, true) => theme.accent,
            (_, false) => theme.surface,
        };
        match control.is_enabled {
            true => paint,
            false if is_on_panel => paint.faded_into(theme.panel.fill),
            false => paint.faded_into(theme.page),
        }
    }

    /// The components that make a node a control.
    pub fn control(&self, control: &Control, index: usize) -> impl Bundle + use<> {
        let (paint, is_enabled) = (self.paint_of(control), control.is_enabled);
        let ring = match self.is_on_panel(control) {
            true => self.style.theme.panel.ink,
            false => self.style.theme.ink,
        };
        (
            self.page.id_of(index),
            Resting {
                paint,
                is_enabled,
                ring,
            },
        )
    }

    pub fn button(&mut self, row: Entity, control: &Control, index: usize) {
        let paint = self.paint_of(control);
        let is_roomy = !self.page.kind.is_docked();
        let is_in_column = self.style.layout.is_wide && !is_roomy;
        let (flex_basis, flex_grow) = match (is_in_column, control.shows_label) {
            (_, false) if matches!(control.icon, Some(Icon::Arrow(_))) => (px(0), 1.0),
            // In the narrow column beside the board, the first button has a row to itself.
            (true, true) if index == 0 => (percent(100), 1.0),
            (true, true) => (px(TARGET), LABEL_GROWTH),
            (true, false) => (px(TARGET), 1.0),
            // With room, buttons share their row evenly, as far as their labels allow.
            (false, false) if is_roomy && index > 0 => (px(0), 1.0),
            (false, true) if is_roomy => (px(0), 1.0),
            (false, true) => (Val::Auto, 1.0),
            (false, false) => (Val::Auto, 0.0),
        };
        let is_padded = flex_grow > 0.0 && (is_roomy || control.shows_label);
        let fits_label = control.shows_label && is_roomy;
        let node = Node {
            min_width: if fits_label { Val::Auto } else { px(TARGET) },
            max_width: percent(100),
            flex_grow,
            flex_basis,
            padding: UiRect::horizontal(px(if is_padded { PADDING } else { 0.0 })),
            ..node().centred().gap(8.0).min_height(TARGET).rounded(RADIUS)
        };
        let node = match control.picture {
            // Four to a row.
            Some(_) => Node {
                flex_direction: FlexDirection::Column,
                flex_basis: percent(21),
                min_width: px(TARGET),
                padding: UiRect::top(px(8)).with_bottom(px(4)),
                ..node.height(PICTURE + 38.0).spread()
            },
            None => node,
        };
        let button = self.add(row, (node, self.control(control, index)));
        if let Some(size) = control.picture {
            self.small_board(button, &Board::empty(size), PICTURE);
        }
        if let Some(icon) = control.icon {
            self.add_icon(button, icon, paint.ink);
        }
        if control.shows_label {
            let label = match control.is_enabled && control.emphasis != Emphasis::Quiet {
                true => self.style.bold(&control.label, BODY, paint.ink),
                false => self.style.regular(&control.label, BODY, paint.ink),
            };
            // With the padding, this keeps even a short label's button as wide as a finger.
            self.one_line(button, label, TARGET - 2.0 * PADDING);
        }
    }
}

fn highlight(
    (pointed, focus): (Res<Pointed>, Res<Focus>),
    mut controls: Query<(&ControlId, &Resting, &mut BackgroundColor, &mut Outline)>,
) {
    for (&id, resting, mut fill, mut outline) in &mut controls {
        let shade = match Some(id) {
            _ if !resting.is_enabled => 0.0,
            id if id == pointed.pressed => PRESS_SHADE,
            id if id == pointed.hovered => HOVER_SHADE,
            _ => 0.0,
        };
        fill.set_if_neq(BackgroundColor(resting.paint.shaded(shade).fill));
        let has_focus = focus.0 == Some(id.index);
        let color = if has_focus { resting.ring } else { Color::NONE };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}
