//! Where things go in a window of any shape.
//!
//! Lengths are in units, which `UiScale` turns into logical pixels. The web page places its loading
//! screen from the same numbers, in `assets/layout.json`, and a browser test holds the two together.

use std::ops::Range;

use bevy::{prelude::*, window::PrimaryWindow};

use crate::{
    game::core::{app::FrameSystems, turn::ShownBoard},
    rules::{Direction, Size},
};

include!(concat!(env!("OUT_DIR"), "/layout.rs"));

/// Around the board of a study: its title bar, and the room for its page below or beside.
const STUDY_BAR: f32 = 44.0;
const STUDY_HEIGHTS: Range<f32> = 204.0..470.0;
/// A long page takes this share of the height that it shares with the board, up to a most.
const LONG_STUDY_SHARE: f32 = 0.57;
const MOST_LONG_STUDY: f32 = 340.0;
const STUDY_WIDTHS: Range<f32> = 256.0..420.0;
const TWO_COLUMN_WIDTH: f32 = 640.0;
/// The room under the board for a game's result.
const RESULT_HEIGHT: f32 = 124.0;

pub fn plugin(app: &mut App) {
    let smallest = vec2(SMALLEST_SHORT_SIDE, SMALLEST_LONG_SIDE);
    app.insert_resource(Layout::new(smallest, 1.0, Size::FOUR_BY_FOUR, false))
        .init_resource::<Arrangement>()
        .init_resource::<HasFoot>()
        .add_systems(Update, fit_window.in_set(FrameSystems::Measure));
}

/// Which layout is wanted.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Arrangement {
    /// The board, with a header and a row of buttons.
    #[default]
    Play,
    /// The same, with room for a game's result under the board.
    Result,
    /// The board, with a whole page beside or below it. For a long page, the board gives up some room.
    Study { is_long: bool },
}

/// Whether room is kept for a row of buttons under the board in play.
#[derive(Resource, Default)]
pub struct HasFoot(pub bool);

/// The places of the board and of what stands around it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Logical pixels in a unit.
    pub scale: f32,
    /// Physical pixels in a unit.
    pub density: f32,
    pub window: Vec2,
    /// The header and the dock stand beside the board, not above it.
    pub is_wide: bool,
    /// The space at the window's edges.
    margin: f32,
    /// The title and the scores, or a study's title bar.
    pub header: Rect,
    /// The buttons, or the panel or the study's page that takes their place.
    pub dock: Rect,
    /// The area around the board, which is wide enough for a row of buttons however narrow the board is.
    pub stage: Rect,
    pub board: Rect,
    /// The room under the board, for a result or for the buttons of [`HasFoot`].
    pub foot: Rect,
    pub size: Size,
}

/// The cells of a board, on whole physical pixels so that resting tiles are sharp.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub tile: f32,
    pitch: f32,
    inset: Vec2,
}

impl Layout {
    /// `pixels` is the window's logical size.
    pub fn new(pixels: Vec2, scale_factor: f32, size: Size, has_foot: bool) -> Self {
        let pixels = pixels.max(Vec2::splat(32.0));
        let is_wide = pixels.x >= pixels.y * WIDE_RATIO;
        let sides = vec2(SMALLEST_SHORT_SIDE, SMALLEST_LONG_SIDE);
        let (smallest, roomy) = match is_wide {
            true => (sides.yx(), vec2(ROOMY_WIDE_WIDTH, ROOMY_WIDE_HEIGHT)),
            false => (sides, vec2(ROOMY_TALL_WIDTH, ROOMY_TALL_HEIGHT)),
        };
        // Text and buttons keep their size until the window is roomy, or too small to hold them.
        let least = (pixels / smallest).min_element().min(1.0);
        let scale =
            (((pixels / roomy).min_element() * SCALE_STEPS).floor() / SCALE_STEPS).max(least);
        let window = pixels / scale;
        let margin =
            (LEAST_MARGIN + (window - smallest).min_element() * MARGIN_GROWTH).min(MOST_MARGIN);
        let foot = Vec2::Y * if has_foot { FOOT_HEIGHT } else { 0.0 };
        let (above_foot, room) = (window - foot, window - foot - 2.0 * margin);

        let (header, dock, stage, board);
        let fit = |room: Vec2| {
            let (board, least) = (fitted(size, room), room.min_element().min(LEAST_STAGE));
            (board, board.max(Vec2::splat(least)))
        };
        if is_wide {
            let (shape, gap) = (shape(size), margin * COLUMN_GAP_SHARE);
            let column = (room.x - room.y * shape.x / shape.y - WIDE_COLUMN_SLACK)
                .clamp(LEAST_WIDE_COLUMN, MOST_WIDE_COLUMN);
            let (sides, around) = fit(room - Vec2::X * (column + gap));
            let corner = (above_foot - around - Vec2::X * (column + gap)) / 2.0;
            let header_height = HEADER_HEIGHT + WIDE_TITLE_HEIGHT + margin * 2.0;
            let dock_top = header_height + margin * ROW_GAP_SHARE;
            header = rect(corner, column, header_height);
            dock = rect(
                corner + Vec2::Y * dock_top,
                column,
                around.y + foot.y - dock_top,
            );
            stage = area(corner + Vec2::X * (column + gap), around);
            board = Rect::from_center_size(stage.center(), sides);
        } else {
            let gap = margin * ROW_GAP_SHARE;
            let above = HEADER_HEIGHT + DOCK_HEIGHT + 2.0 * gap;
            let (sides, around) = fit(room - Vec2::Y * above);
            let column = around.x.max(LEAST_TALL_COLUMN);
            let corner = (above_foot - Vec2::new(column, above + around.y)) / 2.0;
            header = rect(corner, column, HEADER_HEIGHT);
            let dock_top = HEADER_HEIGHT + gap;
            dock = rect(corner + Vec2::Y * dock_top, column, DOCK_HEIGHT);
            stage = area(corner + vec2((column - around.x) / 2.0, above), around);
            board = area(corner + vec2((column - sides.x) / 2.0, above), sides);
        }
        let density = scale * scale_factor;
        Self {
            scale,
            density,
            window,
            is_wide,
            margin,
            header,
            dock,
            stage: snapped(stage, density),
            board: snapped(board, density),
            foot: rect(vec2(stage.min.x, stage.max.y), stage.width(), foot.y),
            size,
        }
    }

    /// The same window, with room under the board. The board shrinks if it must, and nothing else moves.
    pub fn for_result(self) -> Self {
        let gap = self.margin * ROW_GAP_SHARE;
        let lowest = self.window.y - LEAST_MARGIN - RESULT_HEIGHT - gap;
        let room = vec2(self.board.width(), lowest - self.board.min.y);
        let sides = fitted(self.size, room.min(self.board.size()));
        let corner = vec2(self.board.center().x - sides.x / 2.0, self.board.min.y);
        let column = if self.is_wide { self.stage } else { self.dock };
        let width = column.width().min(sides.x.max(STUDY_WIDTHS.end));
        let foot = vec2(column.center().x - width / 2.0, corner.y + sides.y + gap);
        Self {
            board: snapped(area(corner, sides), self.density),
            foot: rect(foot, width, RESULT_HEIGHT),
            ..self
        }
    }

    /// The same window, with the board as large as it can be beside a whole page.
    pub fn for_study(self, is_long: bool) -> Self {
        let (room, gap) = (self.window - 2.0 * self.margin, self.margin * ROW_GAP_SHARE);
        let under_bar = STUDY_BAR + gap;
        let (header, dock, board);
        if self.is_wide {
            let column_gap = self.margin * COLUMN_GAP_SHARE;
            let beside = Vec2::X * (STUDY_WIDTHS.start + column_gap);
            let sides = fitted(self.size, room - beside);
            let column = (room.x - sides.x - column_gap).min(STUDY_WIDTHS.end);
            let height = room.y.min(LARGEST_BOARD).max(sides.y);
            let corner = (self.window - vec2(column + column_gap + sides.x, height)) / 2.0;
            header = rect(corner, column, STUDY_BAR);
            dock = rect(corner + Vec2::Y * under_bar, column, height - under_bar);
            let board_top = (height - sides.y) / 2.0;
            board = area(corner + vec2(column + column_gap, board_top), sides);
        } else {
            let shared = room.y - STUDY_BAR - 2.0 * gap;
            let wanted = if is_long {
                shared * LONG_STUDY_SHARE
            } else {
                0.0
            };
            let least = wanted.clamp(STUDY_HEIGHTS.start, MOST_LONG_STUDY);
            let sides = fitted(self.size, vec2(room.x, shared - least));
            let column = room.x.min(sides.x.max(STUDY_WIDTHS.end));
            let below = (shared - sides.y).min(STUDY_HEIGHTS.end);
            let corner = (self.window - vec2(column, room.y - shared + sides.y + below)) / 2.0;
            header = rect(corner, column, STUDY_BAR);
            board = area(corner + vec2((column - sides.x) / 2.0, under_bar), sides);
            dock = rect(vec2(corner.x, board.max.y + gap), column, below);
        }
        Self {
            header,
            dock,
            board: snapped(board, self.density),
            ..self
        }
    }

    /// Whether a sheet has room for two columns.
    pub fn has_two_columns(&self) -> bool {
        self.is_wide && self.window.x >= TWO_COLUMN_WIDTH
    }

    /// The cell under a point in logical pixels.
    pub fn cell_at(&self, point: Vec2) -> Option<usize> {
        let share = (point / self.scale - self.board.min) / self.board.size();
        let place = (share * counts(self.size)).as_uvec2();
        (share.min_element() >= 0.0 && share.max_element() < 1.0)
            .then(|| place.y as usize * self.size.columns() + place.x as usize)
    }

    /// The width of a score box. It is fixed, so that nothing shifts when a score gains a digit.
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

    pub fn grid(&self) -> Grid {
        let sides = (self.board.size() * self.density).round();
        let (side, count) = (sides.max_element(), self.size.longer_side() as f32);
        let gap = (side * GAPS_SHARE / (count + EXTRA_RIM_GAPS)).round();
        let tile = ((side - gap * (count + 1.0 + EXTRA_RIM_GAPS)) / count)
            .floor()
            .max(1.0);
        let inset = ((sides - (tile + gap) * counts(self.size) + gap) / 2.0).floor();
        Grid {
            tile: tile / self.density,
            pitch: (tile + gap) / self.density,
            inset: inset / self.density,
        }
    }
}

/// The number of columns, and of rows.
fn counts(size: Size) -> Vec2 {
    vec2(size.columns() as f32, size.rows() as f32)
}

/// The width and height of a board whose longer side is 1.
fn shape(size: Size) -> Vec2 {
    let count = size.longer_side() as f32;
    let rim = (1.0 + EXTRA_RIM_GAPS) * GAPS_SHARE / (count + EXTRA_RIM_GAPS);
    1.0 - (count - counts(size)) * (1.0 - rim) / count
}

/// The largest board that fits, with no more area than the largest square.
fn fitted(size: Size, room: Vec2) -> Vec2 {
    let shape = shape(size);
    shape * ((room / shape).min_element()).min(LARGEST_BOARD / shape.element_product().sqrt())
}

/// A rectangle with its corners moved onto whole physical pixels.
fn snapped(rect: Rect, density: f32) -> Rect {
    let snap = |point: Vec2| (point * density).round() / density;
    area(snap(rect.min), snap(rect.size()))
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
        self.radius() + self.inset.x * RIM_RADIUS_SHARE
    }
}

/// The column and row of a cell.
pub fn place_of(cell: usize, size: Size) -> Vec2 {
    let (row, column) = size.row_and_column(cell);
    vec2(column as f32, row as f32)
}

/// One step in a direction, on the screen.
pub fn towards(direction: Direction) -> Vec2 {
    match direction {
        Direction::Left => Vec2::NEG_X,
        Direction::Right => Vec2::X,
        Direction::Up => Vec2::NEG_Y,
        Direction::Down => Vec2::Y,
    }
}

pub fn rect(corner: Vec2, width: f32, height: f32) -> Rect {
    area(corner, vec2(width, height))
}

fn area(corner: Vec2, sides: Vec2) -> Rect {
    Rect::from_corners(corner, corner + sides)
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

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    (arrangement, has_foot): (Res<Arrangement>, Res<HasFoot>),
    board: Res<ShownBoard>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let for_play = Layout::new(
        window.size(),
        window.scale_factor(),
        board.size(),
        has_foot.0,
    );
    let fitted = match *arrangement {
        Arrangement::Play => for_play,
        Arrangement::Result => for_play.for_result(),
        Arrangement::Study { is_long } => for_play.for_study(is_long),
    };
    if layout.set_if_neq(fitted) {
        ui_scale.0 = layout.scale;
    }
}
