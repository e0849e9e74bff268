//! Chooses the layout for the window, the board and the page.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    layout::Layout,
    page::{Page, PageKind},
};
use crate::{game::app::FrameSystems, rules::Size};

pub fn plugin(app: &mut App) {
    app.insert_resource(BoardSize(Size::FOUR_BY_FOUR))
        .add_systems(Update, fit_window.in_set(FrameSystems::Measure));
}

/// The size of the board on show.
#[derive(Resource)]
pub struct BoardSize(pub Size);

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    (page, size): (Res<Page>, Res<BoardSize>),
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let for_play = Layout::new(window.size(), window.scale_factor(), size.0);
    let fitted = match page.kind {
        PageKind::Study => for_play.for_study(),
        PageKind::Toolbar | PageKind::Panel | PageKind::Sheet => for_play,
    };
    if layout.set_if_neq(fitted) {
        ui_scale.0 = layout.scale;
    }
}
