//! `twenty48 hint` and `twenty48 analyse`

use serde_json::json;

use super::{boards::Boards, failure::Failure};
use crate::{
    coach::{Plan, Question, RankedMove, Ranking, hint, rank},
    engine::Engine,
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
    /// Print JSON, one line for each board
    #[arg(long)]
    json: bool,
}

impl Hint {
    pub fn run(self) -> Result<(), Failure> {
        self.answer_each(|engine, question| {
            hint(engine, question)
                .map_or("none", Direction::name)
                .to_owned()
        })
    }

    fn answer_each(self, answer: impl Fn(&mut Engine, Question) -> String) -> Result<(), Failure> {
        let options = GameOptions {
            fours: self.fours,
            ..GameOptions::default()
        };
        let (setup, mut engine) = (options.setup(0).map_err(Failure::of)?, Engine::default());
        (self.boards)
            .answer_each(|board| answer(&mut engine, Question::new(*board, setup.rules.fours)))
    }
}

impl Analyse {
    pub fn run(self) -> Result<(), Failure> {
        self.question.answer_each(|engine, question| {
            let ranking = rank(engine, question);
            match self.json {
                true => as_json(&question.board, &ranking).to_string(),
                false => as_table(&question, &ranking),
            }
        })
    }
}

/// A line for each move, the legal ones first. A board with none has only `none`, as its hint does.
fn as_table(question: &Question, ranking: &Ranking) -> String {
    let open = ranking.0.iter().map(|ranked| {
        let (way, grade) = (
            ranked.direction.name(),
            Phrase::from(ranked.grade).to_string(),
        );
        let chance = ranked
            .chance
            .map(|chance| format!("{:>5}  ", advice::chance_of_tile(chance).to_string()));
        let verdict = advice::verdict(ranking, ranked);
        format!(
            "{way:<6} {grade:<8} {}{verdict}",
            chance.unwrap_or_default()
        )
    });
    let blocked = blocked_moves(&question.board).map(|way| format!("{:<6} Blocked", way.name()));
    let whose = advice::whose_chance(question, ranking).to_string();
    match ranking.best() {
        Some(_) => Vec::from_iter(open.chain(blocked).chain([whose])).join("\n"),
        None => "none".to_owned(),
    }
}

fn as_json(board: &Board, ranking: &Ranking) -> serde_json::Value {
    let open = |ranked: &RankedMove| {
        json!({
            "move": ranked.direction,
            "chance": ranked.chance.map(|chance| chance.share),
            "exact": ranked.chance.map(|chance| chance.is_exact),
            "grade": ranked.grade,
            "pattern": ranked.pattern(),
            "reason": advice::verdict(ranking, ranked).to_string(),
        })
    };
    let (plan, best) = (Plan::of(board), ranking.best());
    let goal = best.and_then(|best| Some(best.chance?.goal));
    json!({
        "board": board.to_string(),
        "player": goal.map(|goal| goal.player.name()),
        "target": goal.map(|goal| tile_value(goal.target)),
        "certain_in": best.and_then(|best| Some(best.win()?.moves)),
        "formation": plan.map(|plan| plan.formation),
        "building": plan.map(|plan| tile_value(plan.building)),
        "moves": ranking.0.iter().map(open).collect::<Vec<_>>(),
        "blocked": blocked_moves(board).collect::<Vec<_>>(),
    })
}

fn blocked_moves(board: &Board) -> impl Iterator<Item = Direction> {
    (Direction::ALL.into_iter()).filter(|&way| board.slide(way).is_none())
}
