//! Plays the game's sounds through Bevy's audio, on Windows and macOS.

use std::{collections::VecDeque, num::NonZero, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source},
    prelude::*,
};

use crate::game::{
    core::FrameSystems,
    features::sound::{SAMPLES_A_SECOND, Sound},
};

/// Sounds never end without an audio device, so the oldest is dropped once there are this many.
const MOST_VOICES: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default())
        .add_audio_source::<Clip>()
        .add_systems(Update, play.in_set(FrameSystems::Draw));
}

#[derive(Asset, TypePath)]
struct Clip(Sound);

struct Playback(std::vec::IntoIter<f32>);

impl Decodable for Clip {
    type Decoder = Playback;

    fn decoder(&self) -> Playback {
        Playback(self.0.cue.samples(self.0.volume).into_iter())
    }
}

impl Iterator for Playback {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLES_A_SECOND).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

fn play(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    mut clips: ResMut<Assets<Clip>>,
    mut voices: Local<VecDeque<Entity>>,
) {
    for &sound in sounds.read() {
        voices.push_back(commands.spawn(AudioPlayer(clips.add(Clip(sound)))).id());
        if voices.len() > MOST_VOICES
            && let Some(oldest) = voices.pop_front()
        {
            commands.entity(oldest).despawn();
        }
    }
}
