//! The nodes that hold the blocks of each kind of page.

use bevy::ui::UiSystems;

use super::painter::*;
use crate::{
    game::ui::{
        hit::OnTap,
        scroll::{Scroll, ScrollArea, ScrollButtons, ScrollThumb},
    },
    rules::Direction,
};

const SHEET_WIDTH: f32 = 480.0;
const BROAD_SHEET_WIDTH: f32 = 880.0;
const COLUMN_GAP: f32 = 24.0;
const SHEET_PADDING: f32 = 14.0;
/// An area that scrolls would clip the ring of a control at its edge.
const FOCUS_RING: f32 = 4.0;
/// In a wide window of this height, a sheet is a dialog over the dimmed game.
const DIALOG_WINDOW_HEIGHT: f32 = 520.0;
const DIALOG_PADDING: f32 = 22.0;
const DIALOG_MARGIN: f32 = 12.0;
/// Bevy blends in linear light, so this dims by less than it seems to.
const DIMMING: Color = Color::srgba(0.0, 0.0, 0.0, 0.92);

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, hold_dialog_still.after(UiSystems::PostLayout));
}

/// The room above a dialog.
#[derive(Component)]
struct Headroom;

/// A dialog opens in the middle of the window. It then grows only downwards for as long as there is room,
/// so that its buttons stay under the pointer.
fn hold_dialog_still(mut room: Single<(&mut Node, &ComputedNode), Added<Headroom>>) {
    let height = room.1.size.y * room.1.inverse_scale_factor;
    (room.0.flex_basis, room.0.flex_grow) = (px(height), 0.0);
}

/// How a sheet uses the window's width.
#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Narrow,
    Broad,
    TwoColumns,
}

/// The nodes that hold a page's blocks.
pub struct Frame {
    pub root: Entity,
    /// The node that holds the title bar and the alert, which do not scroll.
    pub pinned: Entity,
    /// The nodes that hold the other blocks. They are the same node unless there are two columns.
    pub columns: [Entity; 2],
}

impl Frame {
    fn new(root: Entity, pinned: Entity, columns: [Entity; 2]) -> Self {
        Self {
            root,
            pinned,
            columns,
        }
    }
}

impl Painter<'_, '_> {
    pub fn dock(&mut self, is_new: bool) -> Frame {
        let (layout, fill) = (*self.style.layout, self.style.theme.panel.fill);
        let root = self.commands.spawn(node()).id();
        let corner = column_at(layout.title()).justified(JustifyContent::Center);
        let pinned = self.add(root, corner);
        let dock = column_at(layout.dock).with(|it| it.row_gap = px(8));
        let body = match (self.page.kind, layout.is_wide) {
            (PageKind::Panel, is_wide) => {
                let mut panel = dock.padding(UiRect::all(px(8))).rounded(18.0).spread();
                panel.height = if is_wide { Val::Auto } else { panel.height };
                let panel = self.add_filled(root, panel, fill);
                (self.commands.entity(panel))
                    .insert_if(settle_in(), || is_new)
                    .id()
            }
            (_, true) => self.add(root, dock.justified(JustifyContent::Start)),
            (_, false) => self.add(root, dock.justified(JustifyContent::SpaceEvenly)),
        };
        Frame::new(root, pinned, [body; 2])
    }

    pub fn sheet(&mut self, spread: Spread) -> Frame {
        let window = self.style.layout.window;
        let width = match spread {
            Spread::Narrow => SHEET_WIDTH,
            Spread::Broad | Spread::TwoColumns => BROAD_SHEET_WIDTH,
        };
        let cover = column_at(Rect::from_corners(Vec2::ZERO, window));
        let root = self.commands.spawn((cover, GlobalZIndex(2))).id();
        let (sheet, side, top) = match self.style.layout.is_wide && window.y >= DIALOG_WINDOW_HEIGHT
        {
            true => (self.dialog(root, width), DIALOG_PADDING, 14.0),
            false => {
                (self.commands.entity(root)).insert(BackgroundColor(self.style.theme.page));
                let side = ((window.x - width) / 2.0).max(SHEET_PADDING);
                (root, side, ((window.y - 480.0) / 10.0).clamp(8.0, 24.0))
            }
        };
        let padded = |top: f32, bottom: f32| {
            let padding = UiRect::new(px(side), px(side), px(top), px(bottom));
            column(BLOCK_GAP).unshrunk().padding(padding)
        };
        let pinned = self.add(sheet, padded(top, 6.0));
        let rest = self.add(sheet, column(0.0).growing().min_height(0.0));
        let mut body = padded(6.0, 20.0);
        if spread == Spread::TwoColumns {
            (body.flex_direction, body.column_gap) = (FlexDirection::Row, px(COLUMN_GAP));
        }
        let body = self.scrolling(rest, body, side - 10.0);
        let columns = [(); 2].map(|()| match spread {
            Spread::TwoColumns => self.add(body, column(BLOCK_GAP).filling()),
            Spread::Narrow | Spread::Broad => body,
        });
        Frame::new(root, pinned, columns)
    }

    /// Dims `root`, and returns the node of a dialog on it. A tap beside the dialog goes back.
    fn dialog(&mut self, root: Entity, width: f32) -> Entity {
        let (window, theme) = (self.style.layout.window, self.style.theme.clone());
        let back = OnTap(self.page.on_back.clone());
        (self.commands.entity(root)).insert((BackgroundColor(DIMMING), back));
        // This room gives way long before the dialog would scroll.
        let room = (node().growing().min_height(DIALOG_MARGIN)).with(|it| it.flex_shrink = 1e6);
        self.add(root, (Headroom, room.clone()));
        let dialog = Node {
            width: px((width + 2.0 * DIALOG_PADDING).min(window.x - 2.0 * DIALOG_MARGIN)),
            align_self: AlignSelf::Center,
            border: UiRect::all(px(1)),
            ..column(0.0).min_height(0.0).rounded(20.0)
        };
        let paint = (
            BackgroundColor(theme.page),
            BorderColor::all(theme.surface.shaded(0.1).fill),
        );
        let dialog = self.add(root, (dialog, paint, OnTap(None)));
        self.add(root, room);
        dialog
    }

    pub fn study(&mut self) -> Frame {
        let layout = *self.style.layout;
        let root = self.commands.spawn(node()).id();
        let pinned = self.add(root, column_at(layout.header));
        let rest = self.add(root, column_at(layout.dock.inflate(FOCUS_RING)));
        let body = column(GAP).unshrunk().padding(UiRect::all(px(FOCUS_RING)));
        Frame::new(root, pinned, [self.scrolling(rest, body, -4.0); 2])
    }

    /// Fills `parent` with an area that scrolls, and returns the body within it.
    fn scrolling(&mut self, parent: Entity, body: Node, thumb_inset: f32) -> Entity {
        let area = column(0.0).growing().min_height(0.0);
        let area = area.with(|it| it.overflow = Overflow::scroll_y());
        let area = self.add(parent, (ScrollArea, area));
        let thumb = node().with(|it| (it.right, it.width) = (px(thumb_inset), px(4)));
        let fill = BackgroundColor(self.style.theme.surface.shaded(0.25).fill);
        self.add(parent, (ScrollThumb, thumb.absolute().rounded(2.0), fill));
        let paint = self.style.theme.surface;
        let buttons = row()
            .unshrunk()
            .centred()
            .with(|it| it.display = Display::None);
        let buttons = self.add(parent, (ScrollButtons, buttons.padding(UiRect::all(px(4)))));
        for (way, scroll) in [
            (Direction::Up, Scroll::PageUp),
            (Direction::Down, Scroll::PageDown),
        ] {
            let button = node()
                .sized(px(2.0 * TARGET), px(TARGET))
                .centred()
                .rounded(TARGET);
            let button = self.add(
                buttons,
                (
                    button,
                    BackgroundColor(paint.fill),
                    OnTap(Some(scroll.into())),
                ),
            );
            self.add_icon(button, Icon::Arrow(way), paint.ink);
        }
        self.add(area, body)
    }
}
