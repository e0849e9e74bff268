//! A program that was started from a command, and that is ended with all that it has started in turn.

use std::{
    io,
    process::{Child, Command, ExitStatus, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::interrupt;

pub struct Process(pub Child);

impl Process {
    /// No shell runs the command. Its standard input and output are pipes.
    pub fn start(command: &str) -> io::Result<Self> {
        let mut command = parsed(command)?;
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        child.map(Self)
    }

    /// `None` while it runs.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.0.try_wait().ok().flatten()
    }

    /// `None` if it still runs after this time, or at a Ctrl+C.
    pub fn wait(&mut self, limit: Duration) -> Option<ExitStatus> {
        let started = Instant::now();
        while self.status().is_none() && started.elapsed() < limit && !interrupt::has_come() {
            thread::sleep(Duration::from_millis(5));
        }
        self.status()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        end_with_descendants(&mut self.0);
        // An error means that it has ended.
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[cfg(unix)]
fn parsed(command: &str) -> io::Result<Command> {
    use std::os::unix::process::CommandExt;

    let words = shlex::split(command).ok_or(io::Error::other("a quotation mark is not closed"))?;
    let (name, arguments) = words.split_first().ok_or(io::Error::other("it is empty"))?;
    let mut command = Command::new(name);
    command.args(arguments).process_group(0);
    Ok(command)
}

#[cfg(unix)]
fn end_with_descendants(child: &mut Child) {
    // SAFETY: the call touches no memory, and the group is the one that `parsed` asked for.
    unsafe { libc::killpg(child.id().cast_signed(), libc::SIGKILL) };
}

/// Splits a command by the rules of Windows, where an apostrophe or a backslash is part of a path, and
/// `npx` is `npx.cmd`.
#[cfg(windows)]
fn parsed(command: &str) -> io::Result<Command> {
    let words = winsplit::split(command);
    let (name, arguments) = words.split_first().ok_or(io::Error::other("it is empty"))?;
    let mut command = Command::new(which::which(name).map_err(io::Error::other)?);
    command.args(arguments);
    Ok(command)
}

#[cfg(windows)]
fn end_with_descendants(child: &mut Child) {
    if matches!(child.try_wait(), Ok(None)) {
        let id = child.id().to_string();
        // If this fails, the program itself is still killed.
        let _ = Command::new("taskkill")
            .args(["/t", "/f", "/pid", &id])
            .output();
    }
}
