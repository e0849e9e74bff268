//! Where things go in a window of any shape.
//!
//! Lengths are in units, which `UiScale` turns into logical pixels. `web/page/layout.js` places
//! the loading screen by the same formulas, and a browser test holds the two together.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::app::FrameSystems;

const HEADER_HEIGHT: f32 = 52.0;
const DOCK_HEIGHT: f32 = 96.0;
const LARGEST_BOARD: f32 = 540.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(Vec2::new(320.0, 480.0), 1.0))
        .add_systems(Update, fit_window.in_set(FrameSystems::Describe));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Logical pixels in a unit.
    pub scale: f32,
    /// Physical pixels in a unit.
    pub density: f32,
    pub window: Vec2,
    /// The header and the dock stand beside the board, not above it.
    pub is_wide: bool,
    /// The title and the scores.
    pub header: Rect,
    /// The buttons, or the panel that takes their place.
    pub dock: Rect,
    pub board: Rect,
}

/// The cells of a board, on whole physical pixels so that resting tiles are sharp.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub tile: f32,
    pitch: f32,
    inset: f32,
}

impl Layout {
    /// `pixels` is the window's logical size.
    pub fn new(pixels: Vec2, scale_factor: f32) -> Self {
        let pixels = pixels.max(Vec2::splat(32.0));
        let is_wide = pixels.x >= pixels.y * 1.3;
        let (smallest, roomy) = match is_wide {
            true => (Vec2::new(480.0, 320.0), Vec2::new(840.0, 580.0)),
            false => (Vec2::new(320.0, 480.0), Vec2::new(370.0, 660.0)),
        };
        // Text and buttons keep their size until the window is roomy, or too small to hold them.
        let least = (pixels / smallest).min_element().min(1.0);
        let scale = (((pixels / roomy).min_element() * 16.0).floor() / 16.0).max(least);
        let window = pixels / scale;
        let margin = (10.0 + (window - smallest).min_element() / 8.0).min(22.0);
        let room = window - 2.0 * margin;

        let (header, dock, board);
        if is_wide {
            let (column, gap) = ((room.x - room.y - 40.0).clamp(206.0, 250.0), margin * 1.4);
            let side = room.y.min(room.x - column - gap).min(LARGEST_BOARD);
            let corner = (window - Vec2::new(column + gap + side, side)) / 2.0;
            let header_height = HEADER_HEIGHT * 1.5 + margin * 2.0;
            let dock_top = header_height + margin * 0.7;
            header = rect(corner, column, header_height);
            dock = rect(corner + Vec2::Y * dock_top, column, side - dock_top);
            board = rect(corner + Vec2::X * (column + gap), side, side);
        } else {
            let gap = margin * 0.7;
            let above = HEADER_HEIGHT + DOCK_HEIGHT + 2.0 * gap;
            let side = room.x.min(room.y - above).min(LARGEST_BOARD);
            let column = side.max(300.0);
            let corner = (window - Vec2::new(column, above + side)) / 2.0;
            header = rect(corner, column, HEADER_HEIGHT);
            dock = rect(
                corner + Vec2::Y * (HEADER_HEIGHT + gap),
                column,
                DOCK_HEIGHT,
            );
            board = rect(corner + Vec2::new((column - side) / 2.0, above), side, side);
        }
        let density = scale * scale_factor;
        let snap = |point: Vec2| (point * density).round() / density;
        let board = Rect::from_corners(snap(board.min), snap(board.min) + snap(board.size()));
        Self {
            scale,
            density,
            window,
            is_wide,
            header,
            dock,
            board,
        }
    }

    pub fn grid(&self, size: usize) -> Grid {
        let (side, count) = ((self.board.width() * self.density).round(), size as f32);
        let gap = (side * 0.115 / (count + 0.4)).round();
        let tile = ((side - gap * (count + 1.4)) / count).floor().max(1.0);
        let inset = ((side - tile * count - gap * (count - 1.0)) / 2.0).floor();
        Grid {
            tile: tile / self.density,
            pitch: (tile + gap) / self.density,
            inset: inset / self.density,
        }
    }
}

impl Grid {
    /// The corner of a tile at a column and row, from the corner of the board.
    pub fn corner(&self, place: Vec2) -> Vec2 {
        place * self.pitch + self.inset
    }

    pub fn radius(&self) -> f32 {
        self.tile * 0.16
    }

    pub fn board_radius(&self) -> f32 {
        self.radius() + self.inset * 0.7
    }
}

/// The column and row of a cell.
pub fn place_of(cell: usize, size: usize) -> Vec2 {
    Vec2::new((cell % size) as f32, (cell / size) as f32)
}

pub fn rect(corner: Vec2, width: f32, height: f32) -> Rect {
    Rect::from_corners(corner, corner + Vec2::new(width, height))
}

/// A node that fills a rectangle of its parent.
pub fn node_at(area: Rect) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        height: px(area.height()),
        ..default()
    }
}

pub fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    if layout.set_if_neq(Layout::new(window.size(), window.scale_factor())) {
        ui_scale.0 = layout.scale;
    }
}
