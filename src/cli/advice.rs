//! `twenty48 hint` and `twenty48 analyse`

use serde_json::json;

use super::{boards::Boards, failure::Failure};
use crate::{
    coach::{Effort, RankedMove, Ranking, hint, rank},
    engine::Engine,
    rules::{Board, Direction, GameOptions},
    text::{Phrase, advice},
};

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    boards: Boards,
    /// Percent of new tiles that are 4s, 10 or 20 [default: 10]
    #[arg(long)]
    fours: Option<String>,
}

#[derive(clap::Args)]
pub struct Analyse {
    #[command(flatten)]
    question: Hint,
    /// Print JSON, one line for each board
    #[arg(long)]
    json: bool,
}

impl Hint {
    pub fn run(self) -> Result<(), Failure> {
        self.answer_each(|engine, board, fours| {
            (hint(engine, board, fours, Effort::USUAL))
                .map_or("none", Direction::name)
                .to_owned()
        })
    }

    fn answer_each(
        self,
        answer: impl Fn(&mut Engine, &Board, u8) -> String,
    ) -> Result<(), Failure> {
        let options = GameOptions {
            fours: self.fours,
            ..GameOptions::default()
        };
        let (setup, mut engine) = (options.setup(0).map_err(Failure::of)?, Engine::default());
        (self.boards).answer_each(|board| answer(&mut engine, board, setup.rules.fours))
    }
}

impl Analyse {
    pub fn run(self) -> Result<(), Failure> {
        self.question.answer_each(|engine, board, fours| {
            let ranking = rank(engine, board, fours, Effort::USUAL);
            match self.json {
                true => as_json(board, &ranking).to_string(),
                false => as_table(board, &ranking),
            }
        })
    }
}

/// The legal moves first. A board with none begins with `none`, as its hint does.
fn as_table(board: &Board, ranking: &Ranking) -> String {
    let open = ranking.0.iter().map(|ranked| {
        let (grade, verdict) = (Phrase::from(ranked.grade), advice::verdict(ranking, ranked));
        format!(
            "{:<6} {:<8} {verdict}",
            ranked.direction.name(),
            grade.to_string()
        )
    });
    let blocked = blocked_moves(board).map(|way| format!("{:<6} Blocked", way.name()));
    match ranking.best() {
        Some(_) => Vec::from_iter(open.chain(blocked)).join("\n"),
        None => "none".to_owned(),
    }
}

fn as_json(board: &Board, ranking: &Ranking) -> serde_json::Value {
    let open = |ranked: &RankedMove| {
        let flaw = ranked.difference.filter(|_| !ranked.grade.is_sound());
        json!({
            "move": ranked.direction,
            "grade": ranked.grade,
            "pattern": flaw.map(|difference| difference.pattern()),
            "reason": advice::verdict(ranking, ranked).to_string(),
        })
    };
    json!({
        "board": board.to_string(),
        "moves": ranking.0.iter().map(open).collect::<Vec<_>>(),
        "blocked": blocked_moves(board).collect::<Vec<_>>(),
    })
}

fn blocked_moves(board: &Board) -> impl Iterator<Item = Direction> {
    (Direction::ALL.into_iter()).filter(|&way| board.slide(way).is_none())
}
