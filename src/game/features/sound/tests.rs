use super::{
    cues::Sound,
    synth::{Cue, SAMPLES_A_SECOND},
};
use crate::game::{
    features::hints::{Help, Pace},
    tests::prelude::*,
};

#[derive(Resource, Default)]
struct Heard(Vec<Cue>);

fn listening(setup: Setup) -> Rig {
    let mut rig = Rig::new(setup);
    let listen = |mut sounds: MessageReader<Sound>, mut heard: ResMut<Heard>| {
        heard.0.extend(sounds.read().map(|sound| sound.cue))
    };
    rig.app.init_resource::<Heard>().add_systems(Last, listen);
    rig
}

#[test]
fn each_event_has_its_sound_and_mute_silences_them() {
    let mut rig = listening(typed("512 512 1024 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    for direction in [Up, Left, Left] {
        rig.play(direction);
        rig.frame(500);
        rig.settle();
    }
    rig.letter("u");
    rig.frame(500);
    rig.letter("m");
    rig.play(Down);
    assert_eq!(
        rig.get::<Heard>().0,
        [
            Cue::Blocked,
            Cue::Merge(10),
            Cue::Merge(11),
            Cue::Win,
            Cue::Slide
        ]
    );

    let mut rig = listening(typed(TRAP));
    rig.play(Up);
    assert_eq!(rig.get::<Heard>().0, [Cue::GameOver]);
}

#[test]
fn fast_play_and_autoplay_make_few_sounds() {
    let mut rig = listening(seeded(8, 1));
    long_game(300)
        .moves()
        .iter()
        .for_each(|&direction| rig.play(direction));
    assert!((10..=300 * 16 / 90).contains(&rig.get::<Heard>().0.len()));

    let mut rig = listening(seeded(4, 1));
    rig.act(Help::Autoplay(Pace::Fastest));
    rig.wait_until(|rig| rig.game().moves().len() > 200);
    let (heard, seconds) = (
        &rig.get::<Heard>().0,
        rig.get::<Time<Real>>().elapsed_secs(),
    );
    assert!(!heard.is_empty() && heard.len() as f32 <= 1.0 + seconds * 3.0);
    assert!(heard.iter().all(|&cue| cue >= Cue::Merge(6)));
}

#[test]
fn sounds_are_short_and_soft_with_no_click_and_merges_rise() {
    let merges = (2..=17).map(Cue::Merge);
    for cue in merges.clone().chain([
        Cue::Merge(62),
        Cue::Slide,
        Cue::Blocked,
        Cue::Win,
        Cue::GameOver,
    ]) {
        let samples = cue.samples(1.0);
        let peak = samples
            .iter()
            .fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(
            (0.05..0.5).contains(&peak) && samples.len() < SAMPLES_A_SECOND as usize,
            "{cue:?}"
        );
        assert!(samples[0] == 0.0 && samples[samples.len() - 1].abs() < 1e-4);
    }
    let crossings = |cue: Cue| {
        cue.samples(1.0)
            .windows(2)
            .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
            .count()
    };
    assert!(merges.map(crossings).is_sorted_by(|a, b| a < b));
}
