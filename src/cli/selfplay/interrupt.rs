//! Lets Ctrl+C or SIGTERM end a run in good order. A second one ends it at once.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static HAS_COME: AtomicBool = AtomicBool::new(false);

pub fn listen() {
    // SAFETY: ignoring a signal runs no code. It is how `nohup` keeps a run going, so it must stand.
    #[cfg(unix)]
    let ignore_hangups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    #[cfg(unix)]
    let is_under_nohup = ignore_hangups() == libc::SIG_IGN;
    // Without a handler, a signal ends the run in the usual way.
    let _ = ctrlc::set_handler(|| {
        if HAS_COME.swap(true, Relaxed) {
            std::process::exit(1);
        }
    });
    #[cfg(unix)]
    is_under_nohup.then(ignore_hangups);
}

pub fn has_come() -> bool {
    HAS_COME.load(Relaxed)
}
