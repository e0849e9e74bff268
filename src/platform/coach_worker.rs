//! Without Bevy, the web build is the coach alone, for `web/workers/coach-worker.js`.

use std::{cell::RefCell, rc::Rc};

use wasm_bindgen::prelude::*;

use crate::coach::{
    job::{Reply, Worker},
    master::{Shelf, Volume},
};

#[wasm_bindgen(js_namespace = twenty48Coach)]
extern "C" {
    #[wasm_bindgen(js_name = onStart)]
    fn on_start(run_job: JsValue, list_wants: JsValue, add_file: JsValue);
    fn reply(json: &str);
}

pub fn run() {
    let worker = Rc::new(RefCell::new(Worker::default()));
    let list_wants = {
        let worker = worker.clone();
        move |json: String| {
            let wants = serde_json::from_str(&json).map(|job| worker.borrow().wants(&job));
            serde_json::to_string(&wants.unwrap_or_default()).unwrap_or_default()
        }
    };
    // The page stops a job by ending the whole worker.
    let send = |answer: Reply| {
        reply(&serde_json::to_string(&answer).unwrap_or_default());
        true
    };
    let run_job = move |json: String| match serde_json::from_str(&json) {
        Ok(job) => worker.borrow_mut().run(job, send),
        Err(_) => _ = send(Reply::Failed),
    };
    let add_file = |name: String, bytes: Vec<u8>| {
        let volume = (Volume::ALL.into_iter()).find(|volume| volume.file_name() == name);
        volume.inspect(|&volume| Shelf::shared().add(volume, &bytes));
    };
    on_start(
        Closure::<dyn FnMut(String)>::new(run_job).into_js_value(),
        Closure::<dyn FnMut(String) -> String>::new(list_wants).into_js_value(),
        Closure::<dyn FnMut(String, Vec<u8>)>::new(add_file).into_js_value(),
    );
}
