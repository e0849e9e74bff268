//! Versioned JSON: `{"version": 1, "data": …}`. Each format has its own version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::backend::{Store, StoreError};

/// Rewrites one version's data as the next version's. `None` if the data is not as expected.
pub type Migration = fn(Value) -> Option<Value>;

/// A kind of stored document. To change one, add a migration and fixtures of the new version.
pub trait Format: Serialize + DeserializeOwned {
    /// The first takes version 1 to version 2, and so on.
    const MIGRATIONS: &[Migration] = &[];
    const VERSION: usize = Self::MIGRATIONS.len() + 1;
    /// An empty one, if each of its entries stands alone and so can outlast damage to another.
    const BLANK: Option<fn() -> Self> = None;
}

/// No document comes near this. A migration holds all of one in memory many times over.
const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Missing,
    Damaged,
    NewerVersion,
    Store(StoreError),
}

impl From<StoreError> for ReadError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: usize,
    data: T,
}

pub fn encode<T: Format>(data: &T) -> String {
    let version = T::VERSION;
    serde_json::to_string(&Versioned { version, data }).expect("plain fields always serialise")
}

pub fn decode<T: Format>(bytes: &[u8]) -> Result<T, ReadError> {
    let data = match version_of(bytes)? {
        (version, _) if version > T::VERSION => return Err(ReadError::NewerVersion),
        (version, bytes) if version == T::VERSION && bytes.len() <= MOST_BYTES => data_of(bytes),
        _ => migrated::<T>(bytes).and_then(|data| from_value(&data)),
    };
    data.ok_or(ReadError::Damaged)
}

/// A damaged document without the fields and entries that cannot be read, if its format allows that.
pub fn salvage<T: Format>(bytes: &[u8]) -> Option<T> {
    let blank: Value = data_of(encode(&T::BLANK?()).as_bytes())?;
    let mut kept = blank.clone();
    for (name, mut field) in migrated::<T>(bytes)?.as_object()?.clone() {
        let is_readable = |part: Value| {
            let mut alone = blank.clone();
            alone[&name] = part;
            from_value::<T>(&alone).is_some()
        };
        match &mut field {
            Value::Object(entries) => {
                entries.retain(|key, entry| is_readable(json!({ key: entry })))
            }
            Value::Array(entries) if !is_readable(json!(entries)) => {
                entries.retain(|entry| is_readable(json!([entry])))
            }
            _ => {}
        }
        if is_readable(field.clone()) {
            kept[&name] = field;
        }
    }
    from_value(&kept)
}

pub fn read<T: Format>(store: &dyn Store, key: &str) -> Result<T, ReadError> {
    decode(&store.get(key)?.ok_or(ReadError::Missing)?)
}

fn data_of<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_slice(bytes)
        .ok()
        .map(|document: Versioned<T>| document.data)
}

/// A document's version, and its JSON without the byte order mark that an editor on Windows may have put
/// before it.
fn version_of(bytes: &[u8]) -> Result<(usize, &[u8]), ReadError> {
    #[derive(Deserialize)]
    struct Label {
        version: usize,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let Label { version } = serde_json::from_slice(bytes).map_err(|_| ReadError::Damaged)?;
    Ok((version, bytes))
}

fn migrated<T: Format>(bytes: &[u8]) -> Option<Value> {
    let (version, bytes) = version_of(bytes)
        .ok()
        .filter(|_| bytes.len() <= MOST_BYTES)?;
    let migrations = T::MIGRATIONS.get(version.checked_sub(1)?..)?;
    (migrations.iter()).try_fold(data_of(bytes)?, |data, migration| migration(data))
}

/// Reads a value by way of its JSON text, since reading each format from a `Value` too would add to the web
/// download.
fn from_value<T: DeserializeOwned>(data: &Value) -> Option<T> {
    serde_json::from_slice(&serde_json::to_vec(data).ok()?).ok()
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Version 1 was a bare number, version 2 named it, and version 3 doubled it.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Thrice {
        halves: u64,
    }

    impl Format for Thrice {
        const MIGRATIONS: &[Migration] = &[
            |number| Some(json!({ "wholes": number })),
            |data| Some(json!({ "halves": data["wholes"].as_u64()? * 2 })),
        ];
    }

    #[test]
    fn each_older_version_goes_through_the_rest_of_the_chain() {
        let current = encode(&Thrice { halves: 6 });
        assert!(current.starts_with(r#"{"version":3,"#));
        for text in [
            r#"{"version":1,"data":3}"#,
            r#"{"version":2,"data":{"wholes":3}}"#,
            &current,
        ] {
            assert_eq!(decode(text.as_bytes()), Ok(Thrice { halves: 6 }));
        }
    }

    #[test]
    fn a_newer_version_is_told_apart_from_damage() {
        for (text, error) in [
            (r#"{"version":4}"#, ReadError::NewerVersion),
            (r#"{"version":0,"data":3}"#, ReadError::Damaged),
            (r#"{"version":1,"data":"three"}"#, ReadError::Damaged),
        ] {
            assert_eq!(decode::<Thrice>(text.as_bytes()), Err(error));
        }
    }
}
