//! The coach in a Web Worker. `web/page/coach.js` is the other side.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::coach::job::{Job, Reply};

#[wasm_bindgen(js_namespace = ["twenty48Host", "coach"])]
extern "C" {
    fn ask(job: &str);
    fn cancel();
    #[wasm_bindgen(js_name = takeReplies)]
    fn take_replies() -> Vec<String>;
}

#[derive(Resource, Default)]
pub struct CoachLink;

impl CoachLink {
    /// The page wakes the game for an answer, as it does for any input.
    pub fn ask(&mut self, job: Job, _wake: impl Fn()) {
        ask(&serde_json::to_string(&job).unwrap_or_default());
    }

    pub fn cancel(&mut self) {
        cancel();
    }

    pub fn take_replies(&mut self) -> Vec<Reply> {
        let read = |json: &String| serde_json::from_str(json).unwrap_or(Reply::Failed);
        take_replies().iter().map(read).collect()
    }
}
