//! Names an icon button while the mouse or the focus is on it.

use super::{button::Pointed, painter::*};
use crate::game::ui::{focus::Focus, hit::Controls};

const SIZE: Vec2 = Vec2::new(200.0, 26.0);
const GAP: f32 = 5.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_tooltip.in_set(FrameSystems::Draw));
}

#[derive(Component)]
#[require(Name::new("Tooltip"), GlobalZIndex(4))]
struct Tooltip;

fn draw_tooltip(
    mut commands: Commands,
    style: Style,
    (page, pointed, focus): (Res<Page>, Res<Pointed>, Res<Focus>),
    controls: Controls,
    mut drawn: Local<Option<(ControlId, Rect, Phrase)>>,
    old: Query<Entity, With<Tooltip>>,
) {
    // The focus starts on Back on some screens, which needs no explaining.
    let focused = (focus.0.filter(|&index| index > 0)).map(|index| page.id_of(index));
    let wanted = (pointed.hovered.into_iter().chain(focused)).find_map(|id| {
        let control = page.control(id).filter(|control| !control.shows_label)?;
        Some((id, controls.area(id)?, control.label.clone()))
    });
    if *drawn == wanted && !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    *drawn = wanted;
    let Some((_, area, label)) = &*drawn else {
        return;
    };
    let (window, theme) = (style.layout.window, &style.theme);
    let area = Rect::from_corners(area.min / style.layout.scale, area.max / style.layout.scale);
    let (left, justify_content) = match area.center().x - SIZE.x / 2.0 {
        left if left < 0.0 => (area.min.x, JustifyContent::Start),
        left if left + SIZE.x > window.x => (area.max.x - SIZE.x, JustifyContent::End),
        left => (left, JustifyContent::Center),
    };
    let top = match area.max.y + GAP + SIZE.y <= window.y {
        true => area.max.y + GAP,
        false => area.min.y - GAP - SIZE.y,
    };
    let place = node_at(rect(vec2(left, top), SIZE.x, SIZE.y)).justified(justify_content);
    let bubble = row().padding(UiRect::horizontal(px(9))).rounded(8.0);
    let text = (style.bold(label, SMALL, theme.page), TextLayout::no_wrap());
    let bubble = (bubble, BackgroundColor(theme.ink), children![text]);
    commands.spawn((Tooltip, place, children![bubble]));
}
