//! Listens to the game through a sound server of the test's own.

use std::{
    fs::File,
    path::Path,
    process::{Child, Command, Stdio},
};

use twenty48::rules::Direction::{Left, Right};

use super::driver::*;
use crate::support::*;

const SAMPLES_A_SECOND: usize = 48_000;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn in_session(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().stderr(Stdio::null());
    command.env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
    command
}

/// The server's list of things of one kind. `None` if it does not answer.
fn listed(kind: &str, folder: &Path) -> Option<String> {
    let answer = in_session("pactl", folder)
        .args(["list", "short", kind])
        .output()
        .ok()?;
    (answer.status.success()).then(|| String::from_utf8_lossy(&answer.stdout).into_owned())
}

/// Starts a server with no sound card, and records what it plays.
fn listen(folder: &Path, recording: &Path) -> [Running; 2] {
    let mut server = in_session("pulseaudio", folder);
    server.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"]);
    server.args([
        "-L",
        "module-null-sink",
        "-L",
        "module-native-protocol-unix auth-anonymous=1",
    ]);
    let server = Running(server.spawn().unwrap());
    wait_for("the sound server", || listed("sinks", folder));
    let mut recorder = in_session("parec", folder);
    recorder.args(["--format=float32le", "--channels=1", "--latency-msec=20"]);
    recorder.arg(format!("--rate={SAMPLES_A_SECOND}"));
    let recorder = Running(
        recorder
            .stdout(File::create(recording).unwrap())
            .spawn()
            .unwrap(),
    );
    wait_for("the recording", || {
        (recording.metadata().ok()?.len() > 0).then_some(())
    });
    [server, recorder]
}

/// The pitch of the first tenth of a second that is not silent, in hertz.
fn first_pitch(recording: &Path) -> Option<usize> {
    let bytes = std::fs::read(recording).ok()?;
    let samples = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes));
    let start = samples.iter().position(|sample| sample.abs() > 0.01)?;
    let tenth = samples.get(start..start + SAMPLES_A_SECOND / 10)?;
    Some(
        10 * tenth
            .windows(2)
            .filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0)
            .count(),
    )
}

#[test]
#[ignore = "needs an X display"]
fn a_merge_is_heard_at_its_pitch_and_a_quiet_game_lets_go_of_the_server() {
    let (_display, data) = (take_display(), tempfile::tempdir().unwrap());
    let (start, folder) = ("2 2 0 0/0 0 0 0/0 0 0 0/64 0 0 0", data.path());
    let mut command = on_display(folder);
    // As with PipeWire, the game has no cookie, and the server takes any of the right length.
    command.env("HOME", folder.join("elsewhere"));
    let window = RealWindow::open(command.args(["--board", start]), board(start));
    // The server comes after the game, and then is replaced, as at a change of sound card.
    for (name, way) in [("first", Left), ("second", Right)] {
        let recording = folder.join(name);
        let _server = listen(folder, &recording);
        window.play(&[way], 0);
        let pitch = wait_for("a sound", || first_pitch(&recording));
        assert!((250..=270).contains(&pitch), "{pitch} Hz is not middle C");
        tool("xdotool", &["key", "u"]);
        wait_for("the stream to close", || {
            listed("sink-inputs", folder).filter(String::is_empty)
        });
    }
}
