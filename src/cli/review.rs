//! `twenty48 review`

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{failure::Failure, progress::progress_bar, records::read_record};
use crate::{
    coach::{self, Judged, Mistake, Moment, Pattern, Review, commonest_first},
    engine::Engine,
    rules::{Game, line::tile_value},
    text::{compose, lessons, review as wording, words},
};

const PROGRESS_STEPS: u16 = 100;

#[derive(clap::Args)]
pub struct ReviewCommand {
    /// A file, a share code or link, or - for standard input. With several, their habit is named too
    #[arg(required = true, value_name = "RECORD")]
    records: Vec<PathBuf>,
    /// Print JSON, with every mistake and the numbers of every move
    #[arg(long)]
    json: bool,
}

impl ReviewCommand {
    pub fn run(self) -> Result<(), Failure> {
        // A record that cannot be read is reported at once, and not after minutes of reviewing.
        let records = self
            .records
            .iter()
            .map(|path| read_record(path))
            .collect::<Result<Vec<_>, _>>()?;
        let (mut engine, mut out, mut habits) = (
            Engine::default(),
            BufWriter::new(io::stdout().lock()),
            Vec::new(),
        );
        for (path, record) in self.records.iter().zip(&records) {
            let bar = progress_bar(PROGRESS_STEPS.into());
            let review = coach::review(&mut engine, record, |share| {
                bar.set_position((share * f32::from(PROGRESS_STEPS)) as u64);
                true
            });
            bar.finish_and_clear();
            let review = review.unwrap_or_default();
            habits.extend(review.habit);
            match (self.json, records.len()) {
                (true, _) => print_json(&record.game, &review, &mut out)?,
                (false, 1) => print(&record.game, &review, &mut out)?,
                (false, _) => {
                    writeln!(out, "== {}", path.display())?;
                    print(&record.game, &review, &mut out)?;
                    writeln!(out)?;
                }
            }
            out.flush()?;
        }
        if records.len() > 1 {
            self.print_habit(commonest_first(habits).first().copied(), &mut out)?;
        }
        Ok(out.flush()?)
    }

    /// The habit that most of the games share, with their number.
    fn print_habit(&self, habit: Option<(Pattern, usize)>, out: &mut impl Write) -> io::Result<()> {
        let games = self.records.len();
        match habit {
            _ if self.json => {
                let (habit, count) = habit.unzip();
                writeln!(
                    out,
                    "{}",
                    json!({ "games": games, "habit": habit, "games_with_habit": count.unwrap_or(0) })
                )
            }
            Some((pattern, count)) => {
                let habit = lessons::habit_in_games(pattern, count, games);
                writeln!(
                    out,
                    "== {}\n{habit}\n{}",
                    words::HABIT,
                    lessons::rule(pattern)
                )
            }
            None => writeln!(out, "== {}\n{}", words::HABIT, words::HABIT_NONE),
        }
    }
}

fn print(game: &Game, review: &Review, out: &mut impl Write) -> io::Result<()> {
    let bar =
        |chance: f32| ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(chance * 7.0).round() as usize];
    let plot: String = review
        .plot
        .iter()
        .map(|part| part.map_or(' ', bar))
        .collect();
    let headline = wording::headline(review);
    writeln!(out, "{headline}")?;
    let figures = wording::accuracy_and_luck(review)
        .map(|(caption, value)| words::Captioned { caption, value }.into());
    compose::details(figures).map_or(Ok(()), |figures| writeln!(out, "{figures}"))?;
    if !plot.trim().is_empty() {
        writeln!(out, "\n{}\n{plot}", words::CHANCE_PLOT)?;
    }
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

/// A JSON list whose items are made one at a time as it is written, since a game can have millions of moves.
struct Streamed<I>(I);

impl<I: Iterator<Item = Value> + Clone> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.clone())
    }
}

fn print_json(game: &Game, review: &Review, out: &mut impl Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Whole<M, E> {
        #[serde(flatten)]
        summary: Value,
        mistakes: M,
        each: E,
    }
    let board = |index: usize| game.position_after(index).board.to_string();
    let mistake = |found: &Mistake| {
        json!({
            "move": found.index + 1,
            "board": board(found.index),
            "pattern": found.drawback.pattern(),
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
        let chance = judged.chance;
        json!({
            "move": index + 1,
            "board": board(index),
            "played": game.moves()[index],
            "grade": judged.grade,
            "cost": judged.cost,
            "error": chance.map(|_| judged.error),
            "luck": judged.luck.map(|luck| luck.gain),
            "danger": 1.0 - judged.played,
            "player": chance.map(|chance| chance.goal.player.name()),
            "target": chance.map(|chance| tile_value(chance.goal.target)),
            "chance": chance.map(|chance| chance.share),
            "exact": chance.map(|chance| chance.is_exact),
        })
    };
    let danger = |part: &[Judged]| {
        (part.iter()).fold(0.0, |most, judged| f32::max(most, 1.0 - judged.played))
    };
    let with_chances = review
        .judged
        .iter()
        .filter(|judged| judged.chance.is_some());
    let bad_luck = (review.moments.iter())
        .find(|moment| moment.pattern() == Pattern::BadLuck)
        .map(|luck| json!({ "move": luck.index + 1, "reason": wording::explanation(luck).to_string() }));
    let summary = json!({
        "moves": review.moves,
        "strength": review.strength,
        "danger": review.parts().map(danger).collect::<Vec<_>>(),
        "accuracy": review.accuracy.share(),
        "level": review.accuracy.standard(),
        "habit": review.habit,
        "errors": with_chances.fold(0.0, |sum, judged| sum + judged.error),
        "luck": review.luck.map(|(gain, _)| gain),
        "luck_deviations": review.luck_deviations(),
        "bad_luck": bad_luck,
        "turning_point": review.turning_point().map(|moment| moment.index + 1),
        "moments": review.moments.iter().map(moment).collect::<Vec<_>>(),
    });
    let whole = Whole {
        summary,
        mistakes: Streamed(review.mistakes.iter().map(mistake)),
        each: Streamed(review.judged.iter().enumerate().map(numbers)),
    };
    serde_json::to_writer(&mut *out, &whole)?;
    writeln!(out)
}
