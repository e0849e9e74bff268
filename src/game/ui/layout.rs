//! Where things go in a window of any shape.
//!
//! Lengths are in units, which `UiScale` turns into logical pixels. The web page places its loading
//! screen from the same numbers, in `assets/layout.json`, and a browser test holds the two together.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{game::schedule::FrameSystems, rules::Direction};

include!(concat!(env!("OUT_DIR"), "/layout.rs"));

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(
        vec2(SMALLEST_SHORT_SIDE, SMALLEST_LONG_SIDE),
        1.0,
    ))
    .add_systems(Startup, spawn_camera)
    .add_systems(Update, fit_window.in_set(FrameSystems::Measure));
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
        let is_wide = pixels.x >= pixels.y * WIDE_RATIO;
        let (smallest, roomy) = match is_wide {
            true => (
                vec2(SMALLEST_LONG_SIDE, SMALLEST_SHORT_SIDE),
                vec2(ROOMY_WIDE_WIDTH, ROOMY_WIDE_HEIGHT),
            ),
            false => (
                vec2(SMALLEST_SHORT_SIDE, SMALLEST_LONG_SIDE),
                vec2(ROOMY_TALL_WIDTH, ROOMY_TALL_HEIGHT),
            ),
        };
        // Text and buttons keep their size until the window is roomy, or too small to hold them.
        let least = (pixels / smallest).min_element().min(1.0);
        let scale =
            (((pixels / roomy).min_element() * SCALE_STEPS).floor() / SCALE_STEPS).max(least);
        let window = pixels / scale;
        let margin =
            (LEAST_MARGIN + (window - smallest).min_element() * MARGIN_GROWTH).min(MOST_MARGIN);
        let room = window - 2.0 * margin;

        let (header, dock, board);
        if is_wide {
            let column =
                (room.x - room.y - WIDE_COLUMN_SLACK).clamp(LEAST_WIDE_COLUMN, MOST_WIDE_COLUMN);
            let gap = margin * COLUMN_GAP_SHARE;
            let side = room.y.min(room.x - column - gap).min(LARGEST_BOARD);
            let corner = (window - Vec2::new(column + gap + side, side)) / 2.0;
            let header_height = HEADER_HEIGHT + WIDE_TITLE_HEIGHT + margin * 2.0;
            let dock_top = header_height + margin * ROW_GAP_SHARE;
            header = rect(corner, column, header_height);
            dock = rect(corner + Vec2::Y * dock_top, column, side - dock_top);
            board = rect(corner + Vec2::X * (column + gap), side, side);
        } else {
            let gap = margin * ROW_GAP_SHARE;
            let above = HEADER_HEIGHT + DOCK_HEIGHT + 2.0 * gap;
            let side = room.x.min(room.y - above).min(LARGEST_BOARD);
            let column = side.max(LEAST_TALL_COLUMN);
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

    /// Fixed, so that nothing shifts when a score gains a digit.
    pub fn score_box_width(&self) -> f32 {
        match self.is_wide {
            true => (self.header.width() - SCORE_BOX_GAP) / 2.0,
            false => (self.header.width() * SCORE_BOX_SHARE).min(WIDEST_SCORE_BOX),
        }
    }

    /// The part of the header that the score boxes leave.
    pub fn title(&self) -> Rect {
        let boxes = match self.is_wide {
            true => Vec2::Y * HEADER_HEIGHT,
            false => Vec2::X * 2.0 * (self.score_box_width() + SCORE_BOX_GAP),
        };
        Rect::from_corners(self.header.min, self.header.max - boxes)
    }

    pub fn title_size(&self) -> f32 {
        match self.is_wide {
            true => self.title().height() * WIDE_TITLE_SHARE,
            false => (self.header.width() * TALL_TITLE_SHARE).min(HEADER_HEIGHT),
        }
    }

    pub fn grid(&self, size: usize) -> Grid {
        let (side, count) = ((self.board.width() * self.density).round(), size as f32);
        let gap = (side * GAPS_SHARE / (count + EXTRA_RIM_GAPS)).round();
        let tile = ((side - gap * (count + 1.0 + EXTRA_RIM_GAPS)) / count)
            .floor()
            .max(1.0);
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
        self.tile * TILE_RADIUS_SHARE
    }

    pub fn board_radius(&self) -> f32 {
        self.radius() + self.inset * RIM_RADIUS_SHARE
    }
}

/// The column and row of a cell.
pub fn place_of(cell: usize, size: usize) -> Vec2 {
    Vec2::new((cell % size) as f32, (cell / size) as f32)
}

pub fn towards(direction: Direction) -> Vec2 {
    match direction {
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
    }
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

fn spawn_camera(mut commands: Commands) {
    // The UI shader smooths its own edges.
    commands.spawn((Name::new("Camera"), Camera2d, Msaa::Off));
}

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    if layout.set_if_neq(Layout::new(window.size(), window.scale_factor())) {
        ui_scale.0 = layout.scale;
    }
}
