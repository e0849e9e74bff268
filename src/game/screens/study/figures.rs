//! The numbers behind the grades of the board on show.

use bevy::prelude::*;

use super::ranked_moves::waiting;
use crate::{
    coach::{Goal, MoveFigures, Player, TRIALS},
    engine::RISK_MOVES,
    game::{
        screens::parts::{buttons, cancel, progress, sheet},
        study::{Evaluation, Stage},
        ui::{Block, Captioned, Page},
    },
    rules::line::tile_value,
    text::{Phrase, advice, words},
};

pub fn page(stage: Stage, evaluation: Res<Evaluation>) -> Page {
    let Some(question) = stage.question() else {
        return sheet(words::FIGURES, []);
    };
    let Some(figures) = evaluation.figures(question) else {
        let status = match evaluation.has_failed(question) {
            true => Block::Text(waiting(&evaluation, question)),
            false => progress(evaluation.progress, |percent| {
                words::figures_under_way(percent)
            }),
        };
        return sheet(words::FIGURES, [status, buttons([cancel()])]);
    };
    let goal = match figures.goal {
        Goal::Tile(exponent) => words::figures_tile(Phrase::verbatim(tile_value(exponent))),
        Goal::Moves(moves) => words::figures_moves(moves),
    };
    let trials = figures.moves.iter().map(|figures| Block::Progress {
        caption: words::Captioned {
            caption: advice::capital_way(figures.direction),
            value: words::CountOf {
                count: figures.successes,
                total: TRIALS,
            },
        }
        .into(),
        share: figures.successes as f32 / TRIALS as f32,
    });
    let chances = |chance_of: fn(&MoveFigures) -> f32| {
        let figure = |figures: &MoveFigures| {
            Captioned::new(
                advice::capital_way(figures.direction),
                advice::chance(chance_of(figures)),
            )
        };
        Block::Figures(figures.moves.iter().map(figure).collect())
    };
    let (player, moves) = (
        Player::at(&question.board, question.fours).strength,
        RISK_MOVES as u32,
    );
    let exact = [
        Block::Note(words::figures_trials(player)),
        Block::NextColumn,
        Block::Heading(words::figures_risk(moves)),
        chances(|figures| figures.risk),
        Block::Heading(words::FIGURES_FORCED),
        chances(|figures| figures.forced_chance),
        Block::Note(words::FIGURES_EXACT),
    ];
    sheet(
        words::FIGURES,
        [Block::Heading(goal)]
            .into_iter()
            .chain(trials)
            .chain(exact),
    )
}
