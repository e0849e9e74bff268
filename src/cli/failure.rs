//! Why a command failed, and saying so.

use std::io::{self, Write};

use crate::text::Phrase;

pub enum Failure {
    Problem(Phrase),
    Io(io::Error),
    /// The cause is on standard error already.
    Reported,
}

impl Failure {
    pub fn of(problem: impl Into<Phrase>) -> Self {
        Self::Problem(problem.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

pub fn report(problem: impl Into<Phrase>) -> io::Result<()> {
    let problem = problem.into();
    #[cfg(all(windows, feature = "window"))]
    crate::platform::native::console::show_if_unheard(&problem);
    writeln!(io::stderr(), "error: {problem}")
}

/// Prints a note on standard error, for what the player should know though the command goes on.
pub fn remark(sentence: impl Into<Phrase>) {
    // With standard error closed there is nobody to tell.
    let _ = writeln!(io::stderr(), "note: {}", sentence.into());
}
