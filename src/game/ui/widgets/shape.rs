//! Short ways to make a node and to adjust it, which chain: `row().filling().rounded(RADIUS)`.

use bevy::prelude::*;

use crate::game::core::node_at;

pub const GAP: f32 = 6.0;
pub const RADIUS: f32 = 12.0;

pub fn node() -> Node {
    Node::default()
}

/// A node whose children stand side by side, with a small gap between them.
pub fn row() -> Node {
    Node {
        row_gap: px(GAP),
        ..node().aligned(AlignItems::Center).gap(GAP)
    }
}

pub fn column(gap: f32) -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        row_gap: px(gap),
        ..default()
    }
}

/// A column that fills a rectangle of its parent.
pub fn column_at(area: Rect) -> Node {
    node_at(area).with(|it| it.flex_direction = FlexDirection::Column)
}

pub trait Shape: Sized {
    fn with(self, change: impl FnOnce(&mut Node)) -> Node;

    /// Shares the room of its parent evenly with others that do the same, whatever their content.
    fn filling(self) -> Node {
        self.with(|it| (it.flex_grow, it.flex_basis, it.min_width) = (1.0, px(0), px(0)))
    }

    fn growing(self) -> Node {
        self.with(|it| it.flex_grow = 1.0)
    }

    fn unshrunk(self) -> Node {
        self.with(|it| it.flex_shrink = 0.0)
    }

    fn absolute(self) -> Node {
        self.with(|it| it.position_type = PositionType::Absolute)
    }

    fn sized(self, width: Val, height: Val) -> Node {
        self.with(|it| (it.width, it.height) = (width, height))
    }

    fn height(self, height: f32) -> Node {
        self.with(|it| it.height = px(height))
    }

    fn min_height(self, height: f32) -> Node {
        self.with(|it| it.min_height = px(height))
    }

    fn padding(self, padding: UiRect) -> Node {
        self.with(|it| it.padding = padding)
    }

    fn margin(self, margin: UiRect) -> Node {
        self.with(|it| it.margin = margin)
    }

    fn rounded(self, radius: f32) -> Node {
        self.with(|it| it.border_radius = BorderRadius::all(px(radius)))
    }

    /// Adds the usual padding and round corners.
    fn boxed(self) -> Node {
        self.padding(UiRect::all(px(10))).rounded(RADIUS)
    }

    /// Sets the gap between children that stand side by side.
    fn gap(self, gap: f32) -> Node {
        self.with(|it| it.column_gap = px(gap))
    }

    fn wrapping_if(self, wraps: bool) -> Node {
        self.with(|it| it.flex_wrap = [FlexWrap::NoWrap, FlexWrap::Wrap][usize::from(wraps)])
    }

    fn aligned(self, align: AlignItems) -> Node {
        self.with(|it| it.align_items = align)
    }

    fn justified(self, justify: JustifyContent) -> Node {
        self.with(|it| it.justify_content = justify)
    }

    fn centred(self) -> Node {
        self.aligned(AlignItems::Center)
            .justified(JustifyContent::Center)
    }

    /// Puts the first child at the start, and the last at the end.
    fn spread(self) -> Node {
        self.justified(JustifyContent::SpaceBetween)
    }
}

impl Shape for Node {
    fn with(mut self, change: impl FnOnce(&mut Node)) -> Node {
        change(&mut self);
        self
    }
}
