//! Draws the notice, clear of Back, the title, the scores and the board in play.

use super::painter::*;
use crate::game::ui::notice::Notice;

/// Room for two lines.
const HEIGHT: f32 = 44.0;
const WIDEST: f32 = 452.0;
const MARGIN: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_banner.in_set(FrameSystems::Draw));
}

#[derive(Component)]
#[require(Name::new("Notice"), GlobalZIndex(3))]
struct Banner;

/// The banner stands on the bottom of this area, and grows upwards.
fn area_for(layout: &Layout, kind: PageKind) -> Rect {
    let (window, board, dock) = (layout.window, layout.board, layout.dock);
    let at_foot = |left: f32, right: f32| Rect::new(left, 0.0, right, window.y - MARGIN);
    match kind {
        PageKind::Sheet => {
            let side = ((window.x - WIDEST) / 2.0).max(MARGIN);
            at_foot(side, window.x - side)
        }
        _ if layout.is_wide || kind == PageKind::Study => dock,
        _ if window.y - board.max.y - layout.foot.height() >= HEIGHT + 2.0 * MARGIN => {
            at_foot(dock.min.x, dock.max.x)
        }
        _ => dock,
    }
}

fn draw_banner(
    mut commands: Commands,
    style: Style,
    (notice, page): (Res<Notice>, Res<Page>),
    mut icons: Icons,
    mut drawn_for: Local<Option<PageKind>>,
    old: Query<Entity, With<Banner>>,
) {
    let is_same_kind = drawn_for.replace(page.kind) == Some(page.kind);
    if is_same_kind && !notice.is_changed() && !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let Some(phrase) = notice.phrase() else {
        return;
    };
    let (paint, icon) = match notice.is_problem {
        true => (style.theme.warning(), Icon::Alarm),
        false => (style.theme.approval(), Icon::Tick),
    };
    let area = area_for(&style.layout, page.kind);
    let place = column_at(area).justified(JustifyContent::End);
    let node = row()
        .gap(8.0)
        .min_height(HEIGHT)
        .unshrunk()
        .padding(UiRect::axes(px(10), px(4)))
        .rounded(RADIUS);
    let text = (
        style.bold(phrase, SMALL, paint.ink),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
    );
    let words = (column(0.0).filling(), children![text]);
    let content = children![icons.node(icon, paint.ink), words];
    let look = (node, BackgroundColor(paint.fill), settle_in());
    commands.spawn((
        Banner,
        place,
        children![(Name::new("Banner"), look, content)],
    ));
}
