//! On Windows the program has no console of its own, so that a double click opens none.

use crate::text::{Language, Locale, Phrase};
use windows_sys::Win32::{
    Foundation::INVALID_HANDLE_VALUE,
    System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE,
        STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    },
};

/// Uses the console that the program was started from, if any. Pipes and files stay as they were given.
pub fn join_parents_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these calls take no pointers, and each handle that is set came from the system.
    unsafe {
        let given = Vec::from_iter(
            (streams.into_iter().filter(|&stream| is_open(stream)))
                .map(|stream| (stream, GetStdHandle(stream))),
        );
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in given {
            SetStdHandle(stream, handle);
        }
    }
}

/// Shows a problem in a message box if there is no standard error to print it on, as after a double click.
pub fn show_if_unheard(problem: &Phrase) {
    if is_open(STD_ERROR_HANDLE) {
        return;
    }
    let locale = Locale::best_of(sys_locale::get_locales());
    let sentence = crate::text::compose::sentence(problem.clone());
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title(env!("CARGO_PKG_NAME"))
        .set_description(Language::new(locale, locale.source()).say(&sentence))
        .show();
}

fn is_open(stream: STD_HANDLE) -> bool {
    // SAFETY: it takes no pointer.
    let handle = unsafe { GetStdHandle(stream) };
    !handle.is_null() && handle != INVALID_HANDLE_VALUE
}
