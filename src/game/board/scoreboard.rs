//! The two figures above the board.

use bevy::prelude::*;

use crate::{
    game::{app::FrameSystems, autosave::KnownBests, turn::CurrentGame, ui::Captioned},
    record::GameKind,
    text::words,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Scoreboard {
        score: 0,
        best: Captioned::new(words::BEST, 0u64),
    })
    .add_systems(Update, describe_scores.in_set(FrameSystems::Describe));
}

#[derive(Resource, PartialEq)]
pub struct Scoreboard {
    pub score: u64,
    pub best: Captioned,
}

impl Scoreboard {
    pub fn figures(&self) -> [Captioned; 2] {
        [Captioned::new(words::SCORE, self.score), self.best.clone()]
    }
}

fn describe_scores(
    current: Res<CurrentGame>,
    bests: Res<KnownBests>,
    mut scoreboard: ResMut<Scoreboard>,
) {
    let game = current.game();
    let best = |assisted: bool| bests.peak(game.setup().rules, assisted).score;
    let best = if let Some(target) = current.record().target {
        Captioned::new(words::TO_BEAT, target.score)
    } else if current.record().kind() != GameKind::Own {
        Captioned::new(words::BEST_ASSISTED, current.saved().peak.score)
    } else if current.record().is_assisted() {
        Captioned::new(words::BEST_ASSISTED, best(true))
    } else {
        Captioned::new(words::BEST, best(false))
    };
    scoreboard.set_if_neq(Scoreboard {
        score: game.score(),
        best,
    });
}
