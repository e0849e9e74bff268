//! Without Bevy, the web build is the coach alone, for `web/workers/coach-worker.js`.

use wasm_bindgen::prelude::*;

use crate::coach::job::{Reply, Worker};

#[wasm_bindgen(js_namespace = twenty48Coach)]
extern "C" {
    #[wasm_bindgen(js_name = onJob)]
    fn on_job(run: JsValue);
    fn reply(json: &str);
}

pub fn run() {
    let mut worker = Worker::default();
    // The page stops a job by ending the whole worker.
    let send = |answer: Reply| {
        reply(&serde_json::to_string(&answer).unwrap_or_default());
        true
    };
    let run_job = move |json: String| match serde_json::from_str(&json) {
        Ok(job) => worker.run(job, send),
        Err(_) => _ = send(Reply::Failed),
    };
    on_job(Closure::<dyn FnMut(String)>::new(run_job).into_js_value());
}
