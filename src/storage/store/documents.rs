//! Reads and writes documents. A damaged one is set aside, a newer one is left alone,
//! and the player is told of each once.

use std::{collections::BTreeSet, sync::Arc};

use super::{
    backend::{Store, StoreError},
    clock::Clock,
    document::{self, Format, ReadError},
};

/// Something that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The document of this key.
    SetAside(String),
    NewerVersion,
    Unreadable(StoreError),
    /// The game in play has been deleted, and not by this window.
    DeletedElsewhere,
}

pub struct Documents {
    pub store: Box<dyn Store>,
    pub clock: Arc<dyn Clock>,
    /// Oldest first.
    pub problems: Vec<Problem>,
    reported_keys: BTreeSet<String>,
}

impl Documents {
    pub fn new(store: Box<dyn Store>, clock: Arc<dyn Clock>) -> Self {
        Self {
            store,
            clock,
            problems: Vec::new(),
            reported_keys: BTreeSet::new(),
        }
    }

    /// `None` if the key is free. A damaged document is set aside, and what can be read of it stays.
    pub fn read<T: Format>(&mut self, key: &str) -> Result<Option<T>, ReadError> {
        match document::read(&*self.store, key) {
            Ok(data) => Ok(Some(data)),
            Err(ReadError::Missing) => Ok(None),
            Err(ReadError::Damaged) => {
                self.report(key, Problem::SetAside(key.to_owned()));
                let salvaged = self
                    .store
                    .get(key)?
                    .and_then(|bytes| document::salvage(&bytes));
                self.set_aside(key)?;
                if let Some(data) = &salvaged {
                    self.store.set(key, &document::encode::<T>(data))?;
                }
                Ok(salvaged)
            }
            Err(ReadError::NewerVersion) => {
                self.report(key, Problem::NewerVersion);
                Err(ReadError::NewerVersion)
            }
            Err(error @ ReadError::Store(_)) => Err(error),
        }
    }

    pub fn read_or_default<T: Format + Default>(&mut self, key: &str) -> T {
        self.read(key).ok().flatten().unwrap_or_default()
    }

    /// Writes only what differs, and never over a document from a newer version.
    pub fn update<T>(
        &mut self,
        key: &str,
        change: impl FnOnce(Option<T>) -> T,
    ) -> Result<T, StoreError>
    where
        T: Format + Clone + PartialEq,
    {
        let stored = match self.read(key) {
            Ok(stored) => stored,
            Err(ReadError::Store(error)) => return Err(error),
            Err(_) => return Ok(change(None)),
        };
        let changed = change(stored.clone());
        if stored.as_ref() != Some(&changed) {
            self.store.set(key, &document::encode(&changed))?;
        }
        Ok(changed)
    }

    /// Reports a document that could not be read. If it is damaged, it is set aside, and its `parts` with
    /// it.
    pub fn report_unreadable(&mut self, key: &str, parts: &[String], error: ReadError) {
        let problem = match error {
            ReadError::Missing => return,
            ReadError::NewerVersion => Problem::NewerVersion,
            ReadError::Store(error) => Problem::Unreadable(error),
            ReadError::Damaged => {
                // A file that cannot be moved stays where it is. Nothing else takes its key.
                let mut keys = [key].into_iter().chain(parts.iter().map(String::as_str));
                let _ = keys.try_for_each(|key| self.set_aside(key));
                Problem::SetAside(key.to_owned())
            }
        };
        self.report(key, problem);
    }

    /// Moves a damaged file to where nothing writes, under a name that no other has.
    fn set_aside(&self, key: &str) -> Result<(), StoreError> {
        let name = key.rsplit('/').next().unwrap_or(key);
        let mut stamp = self.clock.now();
        while self
            .store
            .get(&format!("damaged/{stamp}-{name}"))?
            .is_some()
        {
            stamp += 1;
        }
        self.store.rename(key, &format!("damaged/{stamp}-{name}"))
    }

    /// Notes a problem with a document. Each key is reported once.
    pub fn report(&mut self, key: &str, problem: Problem) {
        if self.reported_keys.insert(key.to_owned()) && !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}
