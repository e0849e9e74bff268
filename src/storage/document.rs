//! Versioned JSON, and what is done with a document that cannot be read.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Store;
use crate::{platform::now_millis, words};

const VERSION: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{}", words::SAVE_MISSING)]
    Missing,
    #[error("{}", words::SAVE_DAMAGED)]
    Damaged,
    #[error("{}", words::SAVE_FROM_NEWER_VERSION)]
    Newer,
    #[error("{}", words::save_unreadable(.0))]
    Io(#[from] io::Error),
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u64,
}

pub fn encode(data: &impl Serialize) -> String {
    let version = VERSION;
    serde_json::to_string(&Versioned { version, data }).expect("plain fields always serialise")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    // An editor on Windows may have added a byte order mark.
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    match serde_json::from_slice(bytes) {
        Ok(Version { version: VERSION }) => {}
        Ok(Version { version: 2.. }) => return Err(Fault::Newer),
        _ => return Err(Fault::Damaged),
    }
    let document: Versioned<T> = serde_json::from_slice(bytes).map_err(|_| Fault::Damaged)?;
    Ok(document.data)
}

pub fn read<T: DeserializeOwned>(store: &dyn Store, key: &str) -> Result<T, Fault> {
    decode(&store.get(key)?.ok_or(Fault::Missing)?)
}

/// Moves a damaged file to where nothing writes, under a name that no other has.
pub fn set_aside(store: &dyn Store, key: &str) -> io::Result<()> {
    let name = key.rsplit('/').next().unwrap_or(key);
    let mut stamp = now_millis();
    while store.get(&format!("damaged/{stamp}-{name}"))?.is_some() {
        stamp += 1;
    }
    store.rename(key, &format!("damaged/{stamp}-{name}"))
}

/// Stores a value as a string, through `Display` and `FromStr`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AsText<T>(pub T);

impl<T: std::fmt::Display> Serialize for AsText<T> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

impl<'de, T: std::str::FromStr<Err: std::fmt::Display>> Deserialize<'de> for AsText<T> {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        text.parse().map(Self).map_err(serde::de::Error::custom)
    }
}
