//! The page's canvas. `web/page/canvas.js` is the other side.
//!
//! The calls take plain numbers, which cross into the page far sooner than arrays or strings. A colour is 0xRRGGBB.

#![allow(clippy::too_many_arguments, reason = "they are the canvas's own")]

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(PartialEq)]
    pub type ImageBitmap;
    #[wasm_bindgen(method)]
    pub fn close(this: &ImageBitmap);
}

#[wasm_bindgen(js_namespace = ["twenty48Host", "canvas"])]
extern "C" {
    /// Gives the canvas this size. Returns whether it is blank, as after a new size or a reset of the GPU.
    pub fn prepare(width: u32, height: u32) -> bool;
    /// Confines what follows to an area of the canvas.
    pub fn clip(left: f32, top: f32, width: f32, height: f32);
    /// Sets the transform and the opacity of what follows.
    pub fn place(a: f32, b: f32, c: f32, d: f32, x: f32, y: f32, alpha: f32);
    /// Adds a box to the next fill. The radii of its corners go clockwise from the top left.
    pub fn trace(left: f32, top: f32, width: f32, height: f32, a: f32, b: f32, c: f32, d: f32);
    /// Fills a box, or the ring between two. `blur` is the standard deviation of a glow around it, in pixels
    /// of the canvas.
    pub fn fill(colour: u32, blur: f32);
    #[wasm_bindgen(js_name = makeBitmap)]
    pub fn make_bitmap(rgba: &[u8], width: usize) -> ImageBitmap;
    #[wasm_bindgen(js_name = drawBitmap)]
    pub fn draw_bitmap(image: &ImageBitmap, left: f32, top: f32);
}
