//! `twenty48 hint` and `twenty48 analyse`

use serde_json::json;

use super::{boards::Boards, failure::Failure};
use crate::{
    coach::{Effort, Plan, RankedMove, Ranking, best_play, hint, rank},
    engine::{Chances, Engine},
    rules::{Board, Direction, GameOptions, line::tile_value},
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
    /// Print JSON with each move's chance, one line for each board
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
                true => {
                    as_json(board, &ranking, best_play(engine, board, fours, |_| true)).to_string()
                }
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

fn as_json(board: &Board, ranking: &Ranking, chances: Option<Chances>) -> serde_json::Value {
    let open = |ranked: &RankedMove| {
        let flaw = ranked.difference.filter(|_| !ranked.grade.is_sound());
        let chance = chances.map(|chances| chances.of(ranked.direction));
        json!({
            "move": ranked.direction,
            "chance": chance.map(|chance| chance.share),
            "exact": chance.map(|chance| chance.is_exact),
            "grade": ranked.grade,
            "pattern": flaw.map(|difference| difference.pattern()),
            "reason": advice::verdict(ranking, ranked).to_string(),
        })
    };
    let plan = Plan::of(board);
    json!({
        "board": board.to_string(),
        "target": chances.map(|chances| tile_value(chances.target())),
        "certain_in": ranking.best().and_then(|best| Some(best.win?.moves)),
        "formation": plan.map(|plan| plan.formation),
        "building": plan.map(|plan| tile_value(plan.building)),
        "moves": ranking.0.iter().map(open).collect::<Vec<_>>(),
        "blocked": blocked_moves(board).collect::<Vec<_>>(),
    })
}

fn blocked_moves(board: &Board) -> impl Iterator<Item = Direction> {
    (Direction::ALL.into_iter()).filter(|&way| board.slide(way).is_none())
}
