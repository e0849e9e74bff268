//! The store in the browser's local storage. `web/page/storage.js` is the other side.

use std::io;

use wasm_bindgen::prelude::*;

use crate::{storage::Store, words};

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

fn refused(_: JsValue) -> io::Error {
    io::Error::other(words::BROWSER_STORAGE_REFUSED)
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(get(key).map_err(refused)?.map(String::into_bytes))
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        set(key, text).map_err(refused)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        remove(key).map_err(refused)
    }

    fn rename(&self, key: &str, new_key: &str) -> io::Result<()> {
        let text = get(key).map_err(refused)?.unwrap_or_default();
        self.set(new_key, &text)?;
        self.remove(key)
    }

    fn names(&self, folder: &str) -> io::Result<Vec<String>> {
        names(folder).map_err(refused)
    }
}
