//! Turns Bevy's laid-out nodes into a list of strokes, from back to front.
//!
//! This is the web page's renderer. The game is all rounded boxes and letters, which a canvas draws by
//! itself, so the page needs no wgpu, no shaders and no WebGL. Lengths are in physical pixels.

use std::rc::Rc;

use bevy::{
    ecs::query::QueryData,
    math::Affine2,
    prelude::*,
    text::TextLayoutInfo,
    ui::{CalculatedClip, ResolvedBorderRadius},
};

use super::bitmaps::{Bitmap, Bitmaps, Piece};

/// A glow fades to nothing within this many times its blur.
const GLOW_REACH: f32 = 3.0;

/// One thing that is painted. Its figure is placed about the middle of its node.
#[derive(PartialEq)]
pub struct Stroke {
    pub figure: Figure,
    pub colour: Srgba,
    pub transform: Affine2,
    /// The part of the canvas that the stroke is confined to.
    pub clip: Rect,
    /// The part of the canvas that the stroke can change.
    pub bounds: Rect,
}

#[derive(PartialEq)]
pub enum Figure {
    Box(RoundedBox),
    Ring { outer: RoundedBox, hole: RoundedBox },
    Glow { around: RoundedBox, blur: f32 },
    Bitmap { bitmap: Rc<Bitmap>, corner: Vec2 },
}

#[derive(Clone, Copy, PartialEq)]
pub struct RoundedBox {
    pub area: Rect,
    /// The radii of the corners, clockwise from the top left.
    pub radii: Vec4,
}

impl Figure {
    fn area(&self) -> Rect {
        match self {
            Self::Box(outer) | Self::Ring { outer, .. } => outer.area,
            Self::Glow { around, blur } => around.area.inflate(blur * GLOW_REACH),
            Self::Bitmap { bitmap, corner } => {
                Rect::from_corners(*corner, corner + bitmap.area.size())
            }
        }
    }
}

/// The whole pixels that an area touches once it is transformed, with one to spare for smoothing.
fn bounds(area: Rect, transform: Affine2) -> Rect {
    let middle = transform.transform_point2(area.center());
    let reach = transform.matrix2.abs() * area.half_size() + 1.0;
    Rect::from_corners((middle - reach).floor(), (middle + reach).ceil())
}

/// The components that give a node its look.
#[derive(QueryData)]
pub struct NodeLook {
    node: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    /// The game hides only nodes with no children, so this need not be inherited.
    visibility: &'static Visibility,
    clip: Option<&'static CalculatedClip>,
    fill: &'static BackgroundColor,
    border: &'static BorderColor,
    outline: Option<&'static Outline>,
    glow: Option<&'static BoxShadow>,
    icon: Option<&'static ImageNode>,
    text: Option<(&'static TextLayoutInfo, &'static TextColor)>,
}

impl NodeLookItem<'_, '_> {
    /// Adds the node's strokes to the list, unless it is out of sight.
    pub fn add_to(
        &self,
        strokes: &mut Vec<Stroke>,
        canvas: Rect,
        bitmaps: &mut Bitmaps,
        images: &Assets<Image>,
    ) {
        if self.is_blank() {
            return;
        }
        let (node, transform) = (self.node, self.transform.affine());
        let clip = self.clip.map_or(canvas, |own| own.clip.intersect(canvas));
        if bounds(node.border_box(), transform)
            .intersect(clip)
            .is_empty()
        {
            return;
        }
        let mut add = |figure: Figure, colour: Color| {
            strokes.extend((colour.alpha() > 0.0).then(|| Stroke {
                bounds: bounds(figure.area(), transform).intersect(clip),
                figure,
                colour: colour.into(),
                transform,
                clip,
            }))
        };
        self.add_boxes(&mut add);
        if let Some((pieces, ink)) = self.pieces(images)
            && let Some(bitmap) = bitmaps.of(pieces, ink, images)
        {
            let corner = bitmap.area.min + node.content_box().min;
            add(Figure::Bitmap { bitmap, corner }, ink);
        }
    }

    /// Many nodes only arrange others.
    fn is_blank(&self) -> bool {
        let has_colour = self.fill.0.alpha() > 0.0 || self.border.top.alpha() > 0.0;
        let has_more = self.text.is_some() || self.icon.is_some() || self.outline.is_some();
        !(has_colour || has_more) || self.node.is_empty() || *self.visibility == Visibility::Hidden
    }

    fn add_boxes(&self, add: &mut impl FnMut(Figure, Color)) {
        let node = self.node;
        let outer = RoundedBox::new(node.border_box(), node.border_radius);
        for glow in self.glow.iter().flat_map(|glows| &glows.0) {
            if let Val::Px(blur) = glow.blur_radius {
                let (around, blur) = (outer, blur / node.inverse_scale_factor);
                add(Figure::Glow { around, blur }, glow.color);
            }
        }
        let hole = outer.inset(node.border);
        // The game gives every side of a border one colour.
        match (self.fill.0, self.border.top) {
            // Two boxes are far quicker to paint than a ring, and each tile has a border.
            (fill, border) if fill.is_fully_opaque() => add(Figure::Box(outer), border),
            (_, border) => add(Figure::Ring { outer, hole }, border),
        }
        add(Figure::Box(hole), self.fill.0);
        if let Some(outline) = self.outline.filter(|outline| outline.color.alpha() > 0.0) {
            let area = Rect::from_center_size(Vec2::ZERO, node.outlined_node_size());
            let outer = RoundedBox::new(area, node.outline_radius());
            let hole = outer.inset(BorderRect::all(node.outline_width));
            add(Figure::Ring { outer, hole }, outline.color);
        }
    }

    /// The node's letters or its icon, and their colour.
    fn pieces(&self, images: &Assets<Image>) -> Option<(Vec<Piece>, Color)> {
        if let Some((text, ink)) = self.text {
            let letters = text.glyphs.iter().map(|glyph| {
                let (image, part) = (glyph.atlas_info.texture, glyph.atlas_info.rect);
                Piece::new(image, part, glyph.position - part.half_size())
            });
            return Some((letters.collect(), ink.0));
        }
        let icon = self.icon?;
        let whole = Rect::from_corners(Vec2::ZERO, images.get(&icon.image)?.size_f32());
        let piece = Piece::new(icon.image.id(), whole, Vec2::ZERO);
        Some((vec![piece], icon.color))
    }
}

impl RoundedBox {
    fn new(area: Rect, radii: ResolvedBorderRadius) -> Self {
        let radii = Vec4::from_array(radii.into()).max(Vec4::ZERO);
        Self { area, radii }
    }

    /// The box that is left inside a border.
    fn inset(self, border: BorderRect) -> Self {
        let (min, max) = (border.min_inset, border.max_inset);
        let beside_corners = vec4(min.x, max.x, max.x, min.x).max(vec4(min.y, min.y, max.y, max.y));
        Self {
            area: Rect::from_corners(self.area.min + min, self.area.max - max),
            radii: (self.radii - beside_corners).max(Vec4::ZERO),
        }
    }
}
