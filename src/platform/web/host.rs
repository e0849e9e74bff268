//! What the page does for the game. `web/page/host.js` is the other side.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = twenty48Host)]
extern "C" {
    /// What the page knows at the start, as JSON.
    pub fn surroundings() -> String;
    /// Tells the page how saving goes. It asks before leaving if `games` is not 0, and keeps the options in
    /// its address for as long as saving fails.
    #[wasm_bindgen(js_name = setUnsaved)]
    pub fn set_unsaved(has_failed: bool, games: usize);
    #[wasm_bindgen(js_name = askToKeepStorage)]
    pub fn ask_to_keep_storage();
    #[wasm_bindgen(js_name = noteToldOfRisk)]
    pub fn note_told_of_risk();
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(name: &str);
    /// Tells the page the game's language. `is_asked_for` is false once the player has chosen in Settings,
    /// and the page then drops `lang` from its address.
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str, is_asked_for: bool);
    #[wasm_bindgen(js_name = setFullScreen)]
    pub fn set_full_screen(is_wanted: bool);
    #[wasm_bindgen(js_name = keepScreenOn)]
    pub fn keep_screen_on(is_wanted: bool);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], samples_a_second: u32);
    pub fn copy(text: &str);
    pub fn share(text: &str);
    pub fn paste();
    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = showLicences)]
    pub fn show_licences();
    #[wasm_bindgen(js_name = openOwnTab)]
    pub fn open_own_tab();
    /// The oldest link, pasted text or file that has not been read.
    #[wasm_bindgen(js_name = takeReceived)]
    pub fn take_received() -> Option<Vec<u8>>;
    /// What the page has heard since the last call, each as JSON.
    #[wasm_bindgen(js_name = takeInput)]
    pub fn take_input() -> Vec<String>;
    pub fn narrate(json: &str);
    /// A whole frame is drawn, and the loading screen can go. From now on the page calls `frame`, which
    /// returns the most milliseconds that may pass before the next call, if there is a limit.
    pub fn ready(frame: JsValue);
    pub fn fail(detail: &str);
}
