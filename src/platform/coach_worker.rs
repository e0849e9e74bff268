//! Without Bevy, the web build is the coach alone, for `web/workers/coach-worker.js`.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::{
    coach::worker::runner::Worker,
    engine::{TableFile, tables::Tables},
};

#[wasm_bindgen(js_namespace = twenty48Coach)]
extern "C" {
    #[wasm_bindgen(js_name = onStart)]
    fn on_start(accept: JsValue, run: JsValue, add_file: JsValue);
    fn reply(json: &str);
}

pub fn run() {
    let worker: &RefCell<Worker> = Box::leak(Box::default());
    let accept = |json: String| {
        let mut worker = worker.borrow_mut();
        if let Ok(job) = serde_json::from_str(&json) {
            worker.accept(job);
        }
        serde_json::to_string(&worker.downloads()).unwrap_or_default()
    };
    let run = || {
        worker.borrow_mut().run(|answer| {
            reply(&serde_json::to_string(&answer).unwrap_or_default());
            // The page cancels a job by ending the whole worker.
            true
        })
    };
    let add_file = |name: String, bytes: Vec<u8>| {
        let file = TableFile::FETCHED
            .iter()
            .copied()
            .find(|file| file.name() == name);
        file.inspect(|&file| Tables::shared().add(file, &bytes));
    };
    on_start(
        Closure::<dyn FnMut(String) -> String>::new(accept).into_js_value(),
        Closure::<dyn FnMut()>::new(run).into_js_value(),
        Closure::<dyn FnMut(String, Vec<u8>)>::new(add_file).into_js_value(),
    );
}
