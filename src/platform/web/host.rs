//! What the page does for the game. `web/page/host.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = twenty48Host)]
extern "C" {
    /// The URL's parameters, as JSON.
    pub fn options() -> String;
    /// The page's own address, for links.
    pub fn site() -> String;
    /// Leaves the code of a game that could not be saved with the page, which carries it over
    /// the reload after a lost WebGL context.
    #[wasm_bindgen(js_name = setUnsaved)]
    pub fn set_unsaved(code: Option<String>);
    #[wasm_bindgen(js_name = carriedGame)]
    pub fn carried_game() -> Option<String>;
    /// As JSON.
    #[wasm_bindgen(js_name = systemLook)]
    pub fn system_look() -> String;
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(name: &str);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], samples_a_second: u32);
    pub fn copy(text: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    /// The oldest link, pasted text or file that has not been read.
    #[wasm_bindgen(js_name = takeReceived)]
    pub fn take_received() -> Option<Vec<u8>>;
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
