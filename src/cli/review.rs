//! `twenty48 review`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde_json::json;

use super::{failure::Failure, parallel, records::read_record};
use crate::{
    coach::{
        Coach,
        review::{self, Mistake, Review},
    },
    rules::Game,
    text::review as wording,
};

#[derive(clap::Args)]
pub struct ReviewCommand {
    /// A file, a share code or link, or - for standard input
    record: PathBuf,
    /// Print JSON, with every mistake
    #[arg(long)]
    json: bool,
}

impl ReviewCommand {
    pub fn run(self) -> Result<(), Failure> {
        let game = read_record(&self.record)?.game;
        let start = || (Coach::default(), Review::blank(&game));
        let work = |(coach, part): &mut (Coach, Review), span| coach.review_span(&game, span, part);
        let mut review = Review::blank(&game);
        for (_, part) in parallel::gather(review::spans(&game), None, start, work) {
            review.merge(part);
        }
        let mut out = io::stdout().lock();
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
    writeln!(
        out,
        "{}\n\n{}\n{plot}",
        wording::headline(review),
        wording::danger_caption()
    )?;
    let mistakes = review.worst_mistakes().into_iter();
    let mistakes = mistakes.map(|found| {
        (
            found.index,
            format!("{}\n{}", wording::advice(&found), wording::reason(&found)),
        )
    });
    for (index, finding) in mistakes.chain(
        review
            .bad_luck
            .map(|luck| (luck.index, wording::bad_luck(&luck).to_string())),
    ) {
        let board = game.position_after(index).board;
        writeln!(out, "\nMove {}: {board}\n{finding}", index + 1)?;
    }
    Ok(())
}

fn as_json(game: &Game, review: &Review) -> serde_json::Value {
    let mistake = |found: &Mistake| {
        json!({
            "move": found.index + 1,
            "board": game.position_after(found.index).board.to_string(),
            "played": found.played,
            "better": found.better,
            "reason": wording::reason(found).to_string(),
        })
    };
    json!({
        "moves": review.moves,
        "danger": review.danger,
        "mistakes": review.mistakes.iter().map(mistake).collect::<Vec<_>>(),
        "bad_luck": review.bad_luck.map(|luck| json!({ "move": luck.index + 1, "reason": wording::bad_luck(&luck).to_string() })),
    })
}
