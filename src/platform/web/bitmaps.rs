//! Makes a bitmap of each text and icon, and keeps it, so that painting one takes a single call.
//!
//! Bevy draws each letter into an atlas. A text's bitmap is put together from those letters.

use std::rc::Rc;

use bevy::{platform::collections::HashMap, prelude::*};

use super::canvas::{self, ImageBitmap};

/// Once the bitmaps have this many pixels in all, those that are not on the screen are dropped.
const MOST_PIXELS: f32 = 4e6;

/// Letters are placed to this fraction of a pixel, or the gaps between them would look uneven.
const STEPS_A_PIXEL: u16 = 4;

/// A letter or an icon: a part of an image, and its place in the bitmap.
#[derive(PartialEq, Eq, Hash)]
pub struct Piece {
    image: AssetId<Image>,
    source: UVec2,
    place: IRect,
    /// The steps by which the piece lies further to the right than its place.
    nudge: u16,
}

impl Piece {
    pub fn new(image: AssetId<Image>, part: Rect, corner: Vec2) -> Self {
        let steps = (corner.x * f32::from(STEPS_A_PIXEL)).round() as i32;
        let corner = ivec2(
            steps.div_euclid(STEPS_A_PIXEL.into()),
            corner.y.round() as i32,
        );
        Self {
            image,
            source: part.min.as_uvec2(),
            place: IRect::from_corners(corner, corner + part.size().as_ivec2()),
            nudge: steps.rem_euclid(STEPS_A_PIXEL.into()) as u16,
        }
    }
}

#[derive(PartialEq)]
pub struct Bitmap {
    pub image: ImageBitmap,
    /// The area that its pieces cover.
    pub area: Rect,
}

impl Drop for Bitmap {
    fn drop(&mut self) {
        self.image.close();
    }
}

#[derive(Default)]
pub struct Bitmaps(HashMap<(Vec<Piece>, [u8; 3]), Rc<Bitmap>>);

impl Bitmaps {
    /// The bitmap of these pieces in this ink, whose alpha is left to the painter. There is none if they
    /// cover nothing, or if their image has gone.
    pub fn of(
        &mut self,
        pieces: Vec<Piece>,
        ink: Color,
        images: &Assets<Image>,
    ) -> Option<Rc<Bitmap>> {
        let key = (pieces, ink.to_srgba().to_u8_array_no_alpha());
        if let Some(kept) = self.0.get(&key) {
            return Some(kept.clone());
        }
        let bitmap = Rc::new(compose(&key.0, key.1, images)?);
        let pixels = self
            .0
            .values()
            .map(|kept| kept.area.size().element_product());
        if pixels.sum::<f32>() > MOST_PIXELS {
            self.0.retain(|_, kept| Rc::strong_count(kept) > 1);
        }
        self.0.insert(key, bitmap.clone());
        Some(bitmap)
    }
}

fn compose(
    pieces: &[Piece],
    [red, green, blue]: [u8; 3],
    images: &Assets<Image>,
) -> Option<Bitmap> {
    let inked = || pieces.iter().filter(|piece| !piece.place.is_empty());
    let mut area = inked()
        .map(|piece| piece.place)
        .reduce(|all, next| all.union(next))?;
    // The last letter may be nudged into one more column.
    area.max.x += 1;
    let size = area.size().as_usizevec2();
    let mut pixels = vec![[red, green, blue, 0]; size.element_product()];
    for piece in inked() {
        let image = images.get(piece.image)?;
        let (texels, _) = image.data.as_ref()?.as_chunks::<4>();
        let (from, to) = (
            piece.source.as_usizevec2(),
            (piece.place.min - area.min).as_usizevec2(),
        );
        for row in 0..piece.place.height() as usize {
            let source = &texels[(from.y + row) * image.width() as usize + from.x..];
            let coverage = source[..piece.place.width() as usize]
                .iter()
                .map(|texel| texel[3]);
            let mut spilt = 0;
            for ([.., alpha], own) in pixels[(to.y + row) * size.x + to.x..]
                .iter_mut()
                .zip(coverage.chain([0]))
            {
                let spills = (u16::from(own) * piece.nudge / STEPS_A_PIXEL) as u8;
                *alpha = alpha.saturating_add(own - spills).saturating_add(spilt);
                spilt = spills;
            }
        }
    }
    Some(Bitmap {
        image: canvas::make_bitmap(pixels.as_flattened(), size.x),
        area: area.as_rect(),
    })
}
