//! Chooses the layout for the window and the page.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    layout::Layout,
    page::{Page, PageKind},
};
use crate::game::app::FrameSystems;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fit_window.in_set(FrameSystems::Measure));
}

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    page: Res<Page>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let for_play = Layout::new(window.size(), window.scale_factor());
    let fitted = match page.kind {
        PageKind::Study => for_play.for_study(),
        PageKind::Toolbar | PageKind::Panel | PageKind::Sheet => for_play,
    };
    if layout.set_if_neq(fitted) {
        ui_scale.0 = layout.scale;
    }
}
