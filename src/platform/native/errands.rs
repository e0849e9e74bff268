//! The clipboard, and files going out and coming in.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use bevy::{clipboard::Clipboard, prelude::*};

use crate::{
    action::{Action, ActionQueue, Errand},
    app::{Act, ActSystems, FrameSystems},
    notice::Notice,
    record, words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped_files.in_set(FrameSystems::Input))
        .add_systems(Act, run_errand.in_set(ActSystems::Resolve));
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

    /// Never replaces a file.
    fn save(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.0)?;
        let mut path = self.0.join(name);
        for copy in 2.. {
            if !path.exists() {
                break;
            }
            path = self.0.join(name.replace(".json", &format!("-{copy}.json")));
        }
        File::create_new(&path)?.write_all(text.as_bytes())?;
        Ok(path)
    }
}

fn run_errand(
    action: Res<Action>,
    folder: Res<ExportFolder>,
    mut clipboard: ResMut<Clipboard>,
    mut notice: ResMut<Notice>,
    mut queue: ResMut<ActionQueue>,
) {
    let Action::Errand(errand) = &*action else {
        return;
    };
    match errand {
        Errand::Copy(text) => match clipboard.set_text(text) {
            Ok(()) => notice.news(words::COPIED),
            Err(_) => notice.problem(words::NOT_COPIED),
        },
        Errand::Paste => match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => queue.push_front(Action::Receive(text.into_bytes())),
            _ => notice.problem(words::NOTHING_TO_PASTE),
        },
        Errand::SaveFile { name, text } => match folder.save(name, text) {
            Ok(path) => notice.lasting(words::file_saved(path.display())),
            Err(error) => notice.problem(words::file_not_saved(error)),
        },
        // Files are dropped on the window here.
        Errand::PickFile => {}
    }
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut notice: ResMut<Notice>,
    mut queue: ResMut<ActionQueue>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            match File::open(path_buf).and_then(record::read_limited) {
                Ok(bytes) => queue.push_back(Action::Receive(bytes)),
                Err(error) => notice.problem(words::file_unreadable(error, path_buf.display())),
            }
        }
    }
}
