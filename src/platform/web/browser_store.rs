//! The store in the browser's local storage. `web/page/storage.js` is the other side.

use wasm_bindgen::prelude::*;

use crate::storage::{Store, StoreError};

#[wasm_bindgen(js_namespace = ["twenty48Host", "storage"])]
extern "C" {
    #[wasm_bindgen(catch)]
    fn get(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn set(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn names(folder: &str) -> Result<Vec<String>, JsValue>;
}

pub struct BrowserStore;

fn refused(_: JsValue) -> StoreError {
    StoreError::Refused
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(get(key).map_err(refused)?.map(String::into_bytes))
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StoreError> {
        set(key, text).map_err(refused)
    }

    fn remove(&self, key: &str) -> Result<(), StoreError> {
        remove(key).map_err(refused)
    }

    fn names(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        names(folder).map_err(refused)
    }

    fn has_room_for(&self, bytes: usize) -> bool {
        set("spare", &" ".repeat(bytes)).is_ok() && remove("spare").is_ok()
    }
}
