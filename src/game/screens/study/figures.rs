//! The numbers behind the grades of the board on show.

use bevy::prelude::*;

use super::ranked_moves::waiting;
use crate::{
    coach::{MoveFigures, TRIALS},
    engine::RISK_MOVES,
    game::{
        screens::parts::{buttons, cancel, progress, sheet},
        study::{Evaluation, Stage},
        ui::{Block, Captioned, Page},
    },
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
    let (target, mut blocks) = (advice::tile(figures.chances.target()), Vec::new());
    let bar = |figures: &MoveFigures, value: Phrase, share: f32| Block::Progress {
        caption: words::Captioned {
            caption: advice::capital_way(figures.direction),
            value,
        }
        .into(),
        share,
    };
    let chance_of = |open: &MoveFigures| figures.chances.of(open.direction);
    blocks.push(Block::Heading(words::figures_chance(target.clone())));
    blocks.extend(figures.moves.iter().map(|open| {
        bar(
            open,
            advice::chance_of_tile(chance_of(open)),
            chance_of(open).share,
        )
    }));
    blocks.push(Block::Note(
        match figures.moves.iter().all(|open| chance_of(open).is_exact) {
            true => words::FIGURES_SOLVED,
            false => words::FIGURES_ESTIMATED,
        },
    ));
    let trials = Vec::from_iter(figures.moves.iter().filter_map(|open| {
        let (count, total) = (open.successes?, TRIALS);
        Some(bar(
            open,
            words::CountOf { count, total }.into(),
            count as f32 / total as f32,
        ))
    }));
    if !trials.is_empty() {
        blocks.push(Block::Heading(words::figures_tile(target)));
        blocks.extend(trials);
        blocks.push(Block::Note(words::FIGURES_TRIALS));
    }
    let chances = |chance_of: fn(&MoveFigures) -> f32| {
        let figure = |figures: &MoveFigures| {
            Captioned::new(
                advice::capital_way(figures.direction),
                advice::chance(chance_of(figures)),
            )
        };
        Block::Figures(figures.moves.iter().map(figure).collect())
    };
    blocks.extend([
        Block::NextColumn,
        Block::Heading(words::figures_risk(RISK_MOVES as u32)),
        chances(|figures| figures.risk),
        Block::Heading(words::FIGURES_FORCED),
        chances(|figures| figures.forced_chance),
        Block::Note(words::FIGURES_EXACT),
    ]);
    sheet(words::FIGURES, blocks)
}
