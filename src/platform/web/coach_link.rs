//! The coach in a Web Worker. `web/page/coach.js` is the other side.

use wasm_bindgen::prelude::*;

use crate::coach::worker::{Job, Link, Reply};

#[wasm_bindgen(js_namespace = ["twenty48Host", "coach"])]
extern "C" {
    fn ask(job: &str);
    fn cancel();
    #[wasm_bindgen(js_name = takeReplies)]
    fn take_replies() -> Vec<String>;
}

/// The page wakes the game for a reply, as it does for any input.
pub struct CoachWorker;

impl Link for CoachWorker {
    fn ask(&mut self, job: Job) {
        ask(&serde_json::to_string(&job).unwrap_or_default());
    }

    fn cancel(&mut self) {
        cancel();
    }

    fn take_replies(&mut self) -> Vec<Reply> {
        let read = |json: &String| serde_json::from_str(json).unwrap_or(Reply::Failed);
        take_replies().iter().map(read).collect()
    }
}
