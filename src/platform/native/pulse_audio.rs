//! Plays the game's sounds on Linux, through PulseAudio or PipeWire.
//!
//! Bevy's audio would need ALSA's headers to build. Here a thread opens one stream to the sound server,
//! mixes each sound into it, and closes it when the game falls quiet, so that the sound card can sleep.

use std::{
    collections::VecDeque,
    fs, iter,
    os::unix::net::UnixStream,
    sync::{Arc, Mutex, mpsc},
    thread,
    time::Duration,
};

use bevy::{prelude::*, tasks::block_on};
use pulseaudio::{AsPlaybackSource, Client, ClientError, protocol};

use crate::game::{
    core::FrameSystems,
    features::sound::{SAMPLES_A_SECOND, Sound},
};

/// The stream closes this long after a sound began. No sound lasts as long.
const QUIET: Duration = Duration::from_secs(5);
/// The samples that the server holds ahead: a thirtieth of a second, by which a sound lags its move.
const SAMPLES_AHEAD: u32 = SAMPLES_A_SECOND / 30;
const COOKIE_BYTES: usize = 256;

pub fn plugin(app: &mut App) {
    // If the server does not keep up, sounds are dropped, and the game does not wait.
    let (to_thread, sounds) = mpsc::sync_channel(1);
    thread::spawn(move || {
        for first in &sounds {
            let later = iter::from_fn(|| sounds.recv_timeout(QUIET).ok());
            if let Err(error) = play(iter::once(first).chain(later)) {
                log::info!("a sound could not be played: {error}");
            }
        }
    });
    let pass_on = move |mut sounds: MessageReader<Sound>| {
        for &sound in sounds.read() {
            _ = to_thread.try_send(sound);
        }
    };
    app.add_systems(Update, pass_on.in_set(FrameSystems::Draw));
}

/// Keeps a stream open until the sounds end.
fn play(sounds: impl Iterator<Item = Sound>) -> Result<(), ClientError> {
    let unplayed = Arc::new(Mutex::new(VecDeque::<f32>::new()));
    let for_server = unplayed.clone();
    let fill = move |bytes: &mut [u8]| {
        let mut unplayed = for_server.lock().unwrap();
        for sample in bytes.as_chunks_mut().0 {
            *sample = unplayed.pop_front().unwrap_or(0.0).to_le_bytes();
        }
        bytes.len()
    };
    let client = connect()?;
    let stream = block_on(client.create_playback_stream(format(), fill.as_playback_source()))?;
    for sound in sounds {
        mix(
            &mut unplayed.lock().unwrap(),
            &sound.cue.samples(sound.volume),
        );
        // This fails if the server has gone, and the next sound then connects again.
        block_on(stream.uncork())?;
    }
    Ok(())
}

/// `Client::from_env` would do, but it sends no cookie if the player has none, and servers refuse that.
/// PipeWire makes no cookie, and takes any of the right length.
fn connect() -> Result<Client, ClientError> {
    let socket = pulseaudio::socket_path_from_env().ok_or(ClientError::ServerUnavailable)?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|file| fs::read(file).ok());
    let cookie = cookie.unwrap_or(vec![0; COOKIE_BYTES]);
    Client::new_unix(c"twenty48", UnixStream::connect(socket)?, Some(cookie))
}

fn mix(unplayed: &mut VecDeque<f32>, samples: &[f32]) {
    unplayed.resize(unplayed.len().max(samples.len()), 0.0);
    iter::zip(unplayed, samples).for_each(|(mixed, sample)| *mixed += sample);
}

fn format() -> protocol::PlaybackStreamParams {
    let mut stream = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLES_A_SECOND,
        },
        channel_map: protocol::ChannelMap::mono(),
        ..default()
    };
    stream.buffer_attr.target_length = SAMPLES_AHEAD * size_of::<f32>() as u32;
    stream.flags.adjust_latency = true;
    stream
}
