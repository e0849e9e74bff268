//! How things look and where they stand: the theme, the layout, the fonts, and tweens for any node.

mod layout;
mod look;
mod motion;
mod theme;

use bevy::prelude::*;

pub use {
    layout::{
        Arrangement, HEADER_HEIGHT, HasFoot, Layout, SCORE_BOX_GAP, TILE_RADIUS_SHARE, node_at,
        place_of, rect, towards,
    },
    look::{Fonts, Look, StyledText, size_to_fit},
    motion::{DespawnAfterTween, settle_in, shifted, transform_tween},
    theme::{Paint, Theme},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, look::plugin, motion::plugin));
}
