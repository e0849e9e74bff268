//! What the page does for the game. `web/page/host.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = twenty48Host)]
extern "C" {
    /// The URL's parameters, as JSON.
    pub fn options() -> String;
    /// What the page has heard since the last call, as JSON.
    #[wasm_bindgen(js_name = takeInput)]
    pub fn take_input() -> String;
    /// Gives the page a way to ask for a frame.
    #[wasm_bindgen(js_name = onInput)]
    pub fn on_input(wake: JsValue);
    pub fn mirror(json: &str);
    /// The first frames are drawn, and the loading screen can go.
    pub fn ready();
    pub fn fail(detail: &str);
}
