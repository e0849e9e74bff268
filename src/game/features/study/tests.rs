use super::link::{Asker, CoachLink};
use crate::game::{features::accessibility::Narration, tests::prelude::*};

#[test]
fn the_numbers_say_whose_chance_they_are_or_why_there_are_none() {
    for (text, whose, best) in [
        (
            "128 64 8/4 16 4/2 2 8",
            "Exact chance that perfect play makes 256",
            "Left: Best · 86.",
        ),
        (
            "16384 4096 1024 256/8192 2048 512 128/2 2 2 4/0 0 2 2",
            "Chance that the computer makes 32768",
            ": Best · 8",
        ),
        (
            "2 0 0 0 0/0 0 0 0 2",
            "No chance is known here",
            ": Best · Is ",
        ),
        (
            "512 2 0 0/0 0 0 2",
            "You have made the largest tile",
            ": Best · Is ",
        ),
    ] {
        let mut rig = Rig::new(seeded(4, 1));
        rig.receive(text);
        rig.tap("Analyse");
        rig.wait_for_coach();
        rig.assert_says(whose);
        rig.assert_says(best);
    }
}

#[test]
fn a_review_that_nobody_asked_for_fails_in_silence_and_gives_way_to_a_hint() {
    let (mut rig, coach) = (Rig::new(typed(TRAP)), Puppet::default());
    rig.app.insert_resource(CoachLink::new(coach.clone()));
    rig.play(Up);
    assert_eq!(rig.get::<CoachLink>().serving(), Some(Asker::BACKGROUND));
    rig.letter("u");
    rig.letter("c");
    assert_eq!(rig.get::<CoachLink>().serving(), Some(Asker("hint")));
    coach.say(Reply::Ranking(default()));
    rig.frame(16);
    assert_eq!(rig.get::<CoachLink>().serving(), Some(Asker::BACKGROUND));
    coach.say(Reply::Failed);
    rig.settle();
    assert_eq!(
        (
            rig.get::<CoachLink>().serving(),
            rig.get::<Narration>().notice.as_str()
        ),
        (None, "")
    );
}
