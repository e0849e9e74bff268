//! The clipboard, files going out and coming in, and the licence notices.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::{Mutex, mpsc},
};

use bevy::{clipboard::Clipboard, prelude::*, winit::WINIT_WINDOWS};
use rfd::FileDialog;

use super::dialogs::{Chooser, system_has_dialog};
use crate::{
    game::{
        core::{Input, InputQueue, waker},
        features::importing::Receive,
        services::Transfer,
        ui::{Notice, Translator},
    },
    platform::files::{read_limited, unreadable},
    text::{Phrase, words},
};

pub fn plugin(app: &mut App) {
    app.add_observer(transfer).add_systems(
        First,
        (
            open_dropped_files,
            finish_choosing.run_if(resource_exists::<Choosing>),
        )
            .chain(),
    );
}

/// Where dialogs start, and where files go if there is no dialog.
#[derive(Resource)]
pub struct DownloadsFolder(pub PathBuf);

/// The answer to the file dialog that is open. There is one at a time, so a double click opens no second.
#[derive(Resource)]
struct Choosing(Mutex<mpsc::Receiver<Result<Option<Chosen>, Phrase>>>);

enum Chosen {
    Saved(PathBuf),
    Read(Vec<u8>),
}

/// Packages have them beside the program, or where Debian and macOS keep a program's data.
pub fn licence_notices() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let (folder, above) = (program.parent()?, program.ancestors().nth(2)?);
    [
        folder.to_owned(),
        above.join("share/twenty48"),
        above.join("Resources"),
    ]
    .map(|folder| folder.join("licences.html"))
    .into_iter()
    .find(|file| file.is_file())
}

fn transfer(
    transfer: On<Transfer>,
    mut clipboard: ResMut<Clipboard>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match transfer.event().clone() {
        Transfer::Copy(text) | Transfer::Share(text) => match clipboard.set_text(text) {
            Ok(()) => notice.news(words::COPIED),
            Err(_) => notice.problem(words::NOT_COPIED),
        },
        Transfer::Paste => match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => commands.trigger(Receive(text.into_bytes().into())),
            _ => notice.problem(words::NOTHING_TO_PASTE),
        },
        Transfer::SaveFile { name, text } => {
            commands.queue(choose(words::SAVE_FILE, move |chooser| {
                let error = |error| words::file_not_saved(Phrase::verbatim(error));
                Ok(chooser
                    .save(&name, &text)
                    .map_err(error)?
                    .map(Chosen::Saved))
            }))
        }
        Transfer::PickFile(kind) => commands.queue(choose(words::PICK_FILE, move |chooser| {
            let path = chooser.pick(kind)?;
            path.map(|path| read(&path).map(Chosen::Read)).transpose()
        })),
        Transfer::OpenOwnTab => {}
        Transfer::ShowLicences => {
            if let Some(file) = licence_notices().filter(|file| open::that_detached(file).is_err())
            {
                notice.problem(words::not_opened(Phrase::verbatim(file.display())));
            }
        }
    }
}

fn choose(
    title: Phrase,
    task: impl FnOnce(Chooser) -> Result<Option<Chosen>, Phrase> + Send + 'static,
) -> impl Command {
    move |world: &mut World| {
        if world.contains_resource::<Choosing>() {
            return;
        }
        world.resource_mut::<Notice>().dismiss();
        let dialog = FileDialog::new().set_title(world.resource::<Translator>().say(&title));
        let dialog = WINIT_WINDOWS.with_borrow(|all| {
            (all.windows.values()).fold(dialog, |dialog, window| dialog.set_parent(&**window))
        });
        let folder = world.resource::<DownloadsFolder>().0.clone();
        let ((answer, inbox), wake) = (mpsc::channel(), waker(world));
        let run = move || {
            let dialog = system_has_dialog().then_some(dialog);
            // An error means that the window has closed.
            let _ = answer.send(task(Chooser { dialog, folder }));
            wake();
        };
        match std::thread::Builder::new().name("dialog".into()).spawn(run) {
            Ok(_) => world.insert_resource(Choosing(Mutex::new(inbox))),
            Err(error) => world
                .resource_mut::<Notice>()
                .problem(Phrase::verbatim(error)),
        }
    }
}

fn finish_choosing(
    mut choosing: ResMut<Choosing>,
    mut notice: ResMut<Notice>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    match choosing.0.get_mut().map(|inbox| inbox.try_recv()) {
        Ok(Err(mpsc::TryRecvError::Empty)) => return,
        // A warning that the backup is incomplete matters more.
        Ok(Ok(Ok(Some(Chosen::Saved(path))))) if !notice.is_problem => {
            notice.lasting(words::file_saved(Phrase::verbatim(path.display())))
        }
        Ok(Ok(Ok(Some(Chosen::Read(bytes))))) => queue.push_back(received(bytes)),
        Ok(Ok(Err(problem))) => notice.problem(problem),
        _ => {}
    }
    commands.remove_resource::<Choosing>();
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut notice: ResMut<Notice>,
    mut queue: ResMut<InputQueue>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            match read(path_buf) {
                Ok(bytes) => queue.push_back(received(bytes)),
                Err(problem) => notice.problem(problem),
            }
        }
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Phrase> {
    (File::open(path).and_then(read_limited)).map_err(|error| unreadable(path, &error))
}

pub fn received(bytes: Vec<u8>) -> Input {
    Input::request(Receive(bytes.into()))
}
