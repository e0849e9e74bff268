//! Fills the two score boxes: the score, and the best score or the score to beat.

use crate::{
    game::{
        features::saving::{CurrentSave, KnownBests},
        prelude::*,
    },
    record::GameKind,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe_scores.in_set(FrameSystems::Describe));
}

fn describe_scores(
    save: Res<CurrentSave>,
    bests: Res<KnownBests>,
    mut scoreboard: ResMut<Scoreboard>,
) {
    let best = bests.peak(save.setup.rules, save.is_assisted()).score;
    let best = match save.target {
        Some(target) => Captioned::new(words::TO_BEAT, target.score),
        None if save.kind() != GameKind::Own => {
            Captioned::new(words::BEST_ASSISTED, save.peak.score)
        }
        None if save.is_assisted() => Captioned::new(words::BEST_ASSISTED, best),
        None => Captioned::new(words::BEST, best),
    };
    scoreboard.set_if_neq(Scoreboard {
        score: save.score,
        best,
    });
}
