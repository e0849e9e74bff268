//! The clipboard, and files going out and coming in.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use bevy::{clipboard::Clipboard, prelude::*};

use crate::{
    game::{
        history::Receive,
        input::{Input, InputQueue},
        notice::Notice,
        transfer::Transfer,
    },
    platform::files::{read_limited, unreadable},
    storage::MOST_BACKUP_BYTES,
    text::{Phrase, words},
};

pub fn plugin(app: &mut App) {
    app.add_observer(transfer)
        .add_systems(First, open_dropped_files);
}

/// Where shared files are saved.
#[derive(Resource)]
pub struct ExportFolder(PathBuf);

impl ExportFolder {
    pub fn downloads_or_within(data_folder: &Path) -> Self {
        let downloads = etcetera::home_dir().map(|home| home.join("Downloads"));
        let downloads = downloads.ok().filter(|folder| folder.is_dir());
        Self(downloads.unwrap_or_else(|| data_folder.join("exports")))
    }

    /// Never replaces a file, and leaves none behind if the disk is full.
    fn save(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        let mut path = self.0.join(name);
        for copy in 2.. {
            if !path.exists() {
                break;
            }
            path = self.0.join(name.replace(".json", &format!("-{copy}.json")));
        }
        let mut file = AtomicWriteFile::open(&path)?;
        file.write_all(text.as_bytes())?;
        file.commit()?;
        Ok(path)
    }
}

fn transfer(
    transfer: On<Transfer>,
    folder: Res<ExportFolder>,
    mut clipboard: ResMut<Clipboard>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match transfer.event() {
        Transfer::Copy(text) | Transfer::Share(text) => match clipboard.set_text(text) {
            Ok(()) => notice.news(words::COPIED),
            Err(_) => notice.problem(words::NOT_COPIED),
        },
        Transfer::Paste => match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => commands.trigger(Receive(text.into_bytes().into())),
            _ => notice.problem(words::NOTHING_TO_PASTE),
        },
        Transfer::SaveFile { name, text } => match folder.save(name, text) {
            Ok(path) => notice.lasting(words::FileSaved {
                path: Phrase::verbatim(path.display()),
            }),
            Err(error) => notice.problem(words::FileNotSaved {
                error: Phrase::verbatim(error),
            }),
        },
        // No screen offers it here, where files are dropped on the window.
        Transfer::PickFile => {}
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut notice: ResMut<Notice>,
    mut queue: ResMut<InputQueue>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            match File::open(path_buf).and_then(|file| read_limited(file, MOST_BACKUP_BYTES)) {
                Ok(bytes) => queue.push_back(Input::Request(Receive(bytes.into()).into())),
                Err(error) => notice.problem(unreadable(path_buf, &error)),
            }
        }
    }
}
