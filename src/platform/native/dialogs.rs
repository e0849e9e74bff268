//! Saving and choosing files, through the system's dialog or else in the downloads folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use rfd::FileDialog;

use crate::{
    game::services::FileKind,
    platform::files::{unused_path, write_whole},
    text::{Phrase, words},
};

/// Chooses the file to save or open. It waits for the player, so it is used on a thread of its own.
pub struct Chooser {
    pub dialog: Option<FileDialog>,
    pub folder: PathBuf,
}

/// The folder for saved files. On Linux it is found by the XDG user folders, since its name may be in any
/// language.
pub fn downloads_or_within(data_folder: &Path) -> PathBuf {
    let usual = dirs::home_dir().map(|home| home.join("Downloads"));
    let mut known = [dirs::download_dir(), usual, dirs::document_dir()]
        .into_iter()
        .flatten();
    (known.find(|folder| folder.is_dir())).unwrap_or_else(|| data_folder.join("exports"))
}

/// rfd gives the same answer for a cancelled dialog as for none at all.
#[cfg(target_os = "linux")]
pub fn system_has_dialog() -> bool {
    let portal_version = async {
        let bus = zbus::Connection::session().await?;
        let (name, path) = (
            "org.freedesktop.portal.Desktop",
            "/org/freedesktop/portal/desktop",
        );
        let portal =
            zbus::Proxy::new(&bus, name, path, "org.freedesktop.portal.FileChooser").await?;
        portal.get_property::<u32>("version").await
    };
    let folders = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&folders).any(|folder| folder.join("zenity").is_file())
        || bevy::tasks::futures_lite::future::block_on(portal_version).is_ok()
}

#[cfg(not(target_os = "linux"))]
pub fn system_has_dialog() -> bool {
    true
}

impl Chooser {
    /// `None` if the player cancels. A full disk leaves no file behind, and harms none.
    pub fn save(self, name: &str, text: &str) -> io::Result<Option<PathBuf>> {
        let extension = name.rsplit('.').next().unwrap_or_default();
        let path = match self.dialog {
            Some(dialog) => starting_in(&self.folder, dialog)
                .add_filter(extension.to_uppercase(), &[extension])
                .set_file_name(name)
                .save_file(),
            None => Some(unused_path(&self.folder, name)?),
        };
        if let Some(path) = &path {
            write_whole(path, text)?;
        }
        Ok(path)
    }

    /// Asks for a file to open. With no dialog it takes the latest file of the kind, since opening one
    /// loses nothing.
    pub fn pick(self, kind: FileKind) -> Result<Option<PathBuf>, Phrase> {
        let folder = Phrase::verbatim(self.folder.display());
        match self.dialog {
            Some(dialog) => Ok(with_filters(starting_in(&self.folder, dialog)).pick_file()),
            None => latest(&self.folder, kind)
                .map(Some)
                .ok_or(words::no_file_dialog(folder)),
        }
    }
}

/// A Mac has no choice among filters, so there one would hide the other files for good.
fn with_filters(dialog: FileDialog) -> FileDialog {
    match cfg!(target_os = "macos") {
        true => dialog,
        false => (dialog.add_filter("2048", &["json", "vrs", "txt", "gz"])).add_filter("*", &["*"]),
    }
}

/// zenity does not start at all in a folder that does not exist yet.
fn starting_in(folder: &Path, dialog: FileDialog) -> FileDialog {
    match folder.is_dir() {
        true => dialog.set_directory(folder),
        false => dialog,
    }
}

fn latest(folder: &Path, kind: FileKind) -> Option<PathBuf> {
    (fs::read_dir(folder).ok()?.flatten())
        .filter(|file| FileKind::of_name(&file.file_name().to_string_lossy()) == Some(kind))
        .max_by_key(|file| file.metadata().and_then(|facts| facts.modified()).ok())
        .map(|file| file.path())
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use super::*;

    #[test]
    fn with_no_dialog_no_file_is_replaced_and_the_latest_of_a_kind_is_picked() {
        let folder = tempfile::tempdir().unwrap();
        let chooser = || Chooser {
            dialog: None,
            folder: folder.path().join("new"),
        };
        assert!(chooser().pick(FileKind::Backup).is_err());
        let names = [
            "twenty48-backup-1.json",
            "twenty48-backup-1.json",
            "twenty48-1.json",
            "other.json",
        ];
        for (name, seconds) in names.into_iter().zip(1..) {
            let path = chooser().save(name, &seconds.to_string()).unwrap().unwrap();
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
            let file = fs::File::options().write(true).open(path).unwrap();
            file.set_modified(time).unwrap();
        }
        let picked = |kind| fs::read_to_string(chooser().pick(kind).unwrap().unwrap()).unwrap();
        assert_eq!([FileKind::Backup, FileKind::Game].map(picked), ["2", "3"]);
        assert_eq!(fs::read_dir(chooser().folder).unwrap().count(), 4);
    }
}
