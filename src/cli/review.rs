//! `twenty48 review`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde_json::json;

use super::{failure::Failure, progress::progress_bar, records::read_record};
use crate::{
    coach::{self, Judged, Mistake, Moment, Pattern, Review},
    engine::Engine,
    rules::{Game, line::tile_value},
    text::{compose, review as wording, words},
};

const PROGRESS_STEPS: u16 = 100;

#[derive(clap::Args)]
pub struct ReviewCommand {
    /// A file, a share code or link, or - for standard input
    record: PathBuf,
    /// Print JSON, with every mistake and the numbers of every move
    #[arg(long)]
    json: bool,
}

impl ReviewCommand {
    pub fn run(self) -> Result<(), Failure> {
        let game = read_record(&self.record)?.game;
        let bar = progress_bar(PROGRESS_STEPS.into());
        let review = coach::review(&mut Engine::default(), &game, |share| {
            bar.set_position((share * f32::from(PROGRESS_STEPS)) as u64);
            true
        });
        bar.finish_and_clear();
        let (review, mut out) = (review.unwrap_or_default(), io::stdout().lock());
        Ok(match self.json {
            true => writeln!(out, "{}", as_json(&game, &review)),
            false => print(&game, &review, &mut out),
        }?)
    }
}

fn print(game: &Game, review: &Review, out: &mut impl Write) -> io::Result<()> {
    let bar =
        |danger: &f32| ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(danger * 7.0).round() as usize];
    let plot: String = review.danger.iter().map(bar).collect();
    let headline = wording::headline(review);
    writeln!(out, "{headline}")?;
    let figures = wording::accuracy_and_luck(review)
        .map(|(caption, value)| words::Captioned { caption, value }.into());
    compose::details(figures).map_or(Ok(()), |figures| writeln!(out, "{figures}"))?;
    writeln!(out, "\n{}\n{plot}", words::DANGER_PLOT)?;
    for moment in &review.moments {
        let (number, board) = (moment.index + 1, game.position_after(moment.index).board);
        let (heading, explanation) = (
            wording::heading(review, moment),
            wording::explanation(moment),
        );
        writeln!(out, "\nMove {number}: {board}\n{heading}\n{explanation}")?;
    }
    Ok(())
}

fn as_json(game: &Game, review: &Review) -> serde_json::Value {
    let board = |index: usize| game.position_after(index).board.to_string();
    let mistake = |found: &Mistake| {
        json!({
            "move": found.index + 1,
            "board": board(found.index),
            "pattern": found.difference.pattern(),
            "grade": found.grade,
            "played": found.played,
            "better": found.better,
            "reason": wording::what_went_wrong(found).to_string(),
        })
    };
    let moment = |moment: &Moment| {
        json!({
            "move": moment.index + 1,
            "board": board(moment.index),
            "pattern": moment.pattern(),
            "played": moment.played,
            "better": moment.better(),
            "reason": wording::explanation(moment).to_string(),
        })
    };
    let numbers = |(index, judged): (usize, &Judged)| {
        let played = game.moves()[index];
        let chance = judged.chances.map(|chances| chances.of(played));
        json!({
            "move": index + 1,
            "board": board(index),
            "played": played,
            "grade": judged.grade,
            "cost": judged.cost,
            "error": judged.error,
            "luck": judged.luck.map(|luck| luck.gain),
            "danger": judged.danger,
            "target": chance.map(|chance| tile_value(chance.target)),
            "chance": chance.map(|chance| chance.share),
            "exact": chance.map(|chance| chance.is_exact),
        })
    };
    let bad_luck = (review.moments.iter())
        .find(|moment| moment.pattern() == Pattern::BadLuck)
        .map(|luck| json!({ "move": luck.index + 1, "reason": wording::explanation(luck).to_string() }));
    json!({
        "moves": review.moves,
        "strength": review.strength,
        "danger": review.danger,
        "accuracy": review.accuracy.share(),
        "errors": review.judged.iter().fold(0.0, |sum, judged| sum + judged.error),
        "luck": review.luck.map(|luck| luck.gain),
        "luck_deviations": review.luck.map(|luck| luck.deviations()),
        "each": review.judged.iter().enumerate().map(numbers).collect::<Vec<_>>(),
        "mistakes": review.mistakes.iter().map(mistake).collect::<Vec<_>>(),
        "bad_luck": bad_luck,
        "turning_point": review.turning_point().map(|moment| moment.index + 1),
        "moments": review.moments.iter().map(moment).collect::<Vec<_>>(),
    })
}
