//! The sounds, made from sine waves.

use std::f32::consts::TAU;

use crate::game::prelude::*;

pub const SAMPLES_A_SECOND: u32 = 32_000;
/// The loudest that a sound gets at full volume.
const HEADROOM: f32 = 0.45;
const ATTACK_SECONDS: f32 = 0.004;

/// The sounds of the game, from the least important to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Blocked,
    Slide,
    /// A merge, with the exponent of the tile that it made.
    Merge(u8),
    WrongAnswer,
    RightAnswer,
    GameOver,
    Win,
}

/// A struck note that dies away.
struct Note {
    start: f32,
    seconds: f32,
    /// The pitch, in semitones above middle C.
    semitones: i8,
    gain: f32,
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        let age = time - self.start;
        if !(0.0..self.seconds).contains(&age) {
            return 0.0;
        }
        let phase = TAU * 261.63 * (f32::from(self.semitones) / 12.0).exp2() * age;
        let fade = (1.0 - age / self.seconds).powi(3);
        let wave = phase.sin() * 0.8 + (2.0 * phase).sin() * 0.2 * fade;
        wave * fade * (age / ATTACK_SECONDS).min(1.0) * self.gain
    }
}

impl Cue {
    fn notes(self) -> Vec<Note> {
        let run = |pitches: &[i8], apart: f32, seconds: f32, gain: f32| {
            let note = |(&semitones, place): (&i8, u8)| Note {
                start: f32::from(place) * apart,
                seconds,
                semitones,
                gain,
            };
            pitches.iter().zip(0..).map(note).collect()
        };
        match self {
            Self::Blocked => run(&[-10, -12], 0.05, 0.07, 0.4),
            Self::Slide => run(&[-5], 0.0, 0.06, 0.3),
            // Up a pentatonic scale, where any two notes sound well together.
            Self::Merge(exponent) => {
                let step = exponent.clamp(2, 17) as i8 - 2;
                run(
                    &[step / 5 * 12 + [0, 2, 4, 7, 9][step as usize % 5]],
                    0.0,
                    0.2,
                    0.6,
                )
            }
            Self::WrongAnswer => run(&[0, -3], 0.12, 0.25, 0.5),
            Self::RightAnswer => run(&[12, 19], 0.09, 0.3, 0.5),
            Self::GameOver => run(&[7, 3, 0, -5], 0.15, 0.45, 0.5),
            Self::Win => run(&[12, 16, 19, 24, 28], 0.09, 0.5, 0.45),
        }
    }

    /// The sound's samples, in mono. `volume` is from 0 to 1.
    pub fn samples(self, volume: f32) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes
            .iter()
            .map(|note| note.start + note.seconds)
            .fold(0.0, f32::max);
        let sample = |index: u32| {
            let time = index as f32 / SAMPLES_A_SECOND as f32;
            notes.iter().map(|note| note.at(time)).sum::<f32>() * volume * HEADROOM
        };
        (0..=(seconds * SAMPLES_A_SECOND as f32) as u32)
            .map(sample)
            .collect()
    }
}
