//! Goes through a game, and judges each move on the board before its tile appeared.

use super::{
    luck::luck_of,
    moment::{Judged, Luck, Mistake, Moment, MomentKind, Review},
    puzzle::puzzle,
    selection::choose_moments,
    turning_point::{Survival, turning_point},
};
use crate::{
    coach::{
        advice::{
            hint::{Effort, is_worth_playing_for},
            plan::Plan,
            ranking::{Grade, cost, gives_up_corner, rank},
        },
        parameters::{
            grades::{BLUNDER, SLIP},
            players::{EXPERT_AGREEMENT, EXPERT_SAMPLE},
            review::{MOST_PUZZLES, TIGHT_EMPTY_CELLS},
        },
        players::{Player, Strength},
    },
    engine::{Chances, Engine, Level},
    rules::{Board, Direction, Game},
};

/// The length of [`Review::danger`].
const MOST_BARS: usize = 60;
/// Progress is reported, and the review can be stopped, after this many moves.
const MOVES_AT_ONCE: usize = 16;

/// What is known of one move.
pub struct Verdict {
    pub survival: Survival,
    pub chances: Option<Chances>,
    pub cost: f32,
    /// A slip or worse.
    pub mistake: Option<Mistake>,
    /// With what the next best move would have cost.
    pub good_move: Option<(f32, Moment)>,
}

/// `goes_on` is given the share that is done, and can stop the review.
pub fn review(
    engine: &mut Engine,
    game: &Game,
    mut goes_on: impl FnMut(f32) -> bool,
) -> Option<Review> {
    let fours = game.setup().rules.fours;
    let (moves, mut position) = (game.moves().len(), game.position_after(0));
    let mut review = Review {
        moves,
        strength: strength_of(engine, game),
        danger: vec![0.0; moves.min(MOST_BARS)],
        is_lost: game.board().is_over(),
        ..Review::default()
    };
    let (mut survival, mut slips, mut good_moves) = (Vec::new(), Vec::new(), Vec::new());
    for (index, &played) in game.moves().iter().enumerate() {
        let verdict = judge(engine, &position.board, index, played, fours);
        let bar = review.bar_of(index);
        // One player's view throughout, or the plot would jump where the expert takes over.
        let survives = match Player::at(&position.board, fours) {
            player if player.strength == Strength::Club => verdict.survival.played,
            player => Player {
                strength: Strength::Club,
                ..player
            }
            .survival_chance(engine, &position.board, played, Effort::USUAL.depth),
        };
        review.danger[bar] = review.danger[bar].max(1.0 - survives);
        survival.push(verdict.survival);
        slips.extend(verdict.mistake);
        good_moves.extend(verdict.good_move);
        let (turn, chance) = (
            position.play(played)?,
            verdict.chances.map(|chances| chances.of(played)),
        );
        let graded_by =
            chance.filter(|_| verdict.chances.as_ref().is_some_and(is_worth_playing_for));
        review.accuracy.add(&turn.before, verdict.cost, graded_by);
        review.judged.push(Judged {
            chances: verdict.chances,
            grade: verdict.mistake.map(|mistake| mistake.grade),
            cost: verdict.cost,
            error: (verdict.chances)
                .map_or(verdict.survival.best - verdict.survival.played, |chances| {
                    chances.best() - chances.of(played).share
                }),
            luck: luck_of(engine, &turn, chance, fours),
            danger: 1.0 - survives,
        });
        if index % MOVES_AT_ONCE == 0 {
            goes_on(index as f32 / moves as f32).then_some(())?;
        }
    }
    review.luck = review
        .judged
        .iter()
        .filter_map(|judged| judged.luck)
        .reduce(Luck::and);
    let first = (review.is_lost).then(|| turning_point(engine, game, &survival, &slips));
    review.moments = choose_moments(game, first.flatten(), &survival, &slips, good_moves);
    let is_moment = |slip: &Mistake| {
        review
            .moments
            .iter()
            .any(|moment| moment.index == slip.index)
    };
    slips.retain(|slip| slip.grade >= Grade::Mistake || is_moment(slip));
    review.mistakes = slips;
    let puzzles = review.moments.iter().filter_map(|moment| {
        moment.better()?;
        puzzle(
            engine,
            &game.position_after(moment.index).board,
            moment.played,
            fours,
        )
    });
    review.puzzles = puzzles.take(MOST_PUZZLES).collect();
    Some(review)
}

/// By its largest tile, unless it was played as the engine plays. No grade depends on it.
fn strength_of(engine: &mut Engine, game: &Game) -> Strength {
    let moves = game.moves();
    let agrees = |&sample: &usize| {
        let index = sample * moves.len() / EXPERT_SAMPLE;
        let (board, fours) = (game.position_after(index).board, game.setup().rules.fours);
        engine.best_move(&board, fours, Level::Standard.budget()) == Some(moves[index])
    };
    match moves.len() >= EXPERT_SAMPLE
        && (0..EXPERT_SAMPLE).filter(agrees).count() >= EXPERT_AGREEMENT
    {
        true => Strength::Expert,
        false => Strength::shown_by(&game.board()),
    }
}

pub fn judge(
    engine: &mut Engine,
    board: &Board,
    index: usize,
    played: Direction,
    fours: u8,
) -> Verdict {
    let (player, depth) = (Player::at(board, fours), Effort::USUAL.depth);
    let chance = player.survival_chance(engine, board, played, depth);
    let others = Direction::ALL.map(|way| match way == played {
        true => 0.0,
        // Where the move cannot have cost anything, a large board is spared its trial games.
        false if chance == 1.0 => 1.0,
        false => player.survival_chance(engine, board, way, depth),
    });
    let best_other = others.into_iter().fold(0.0, f32::max);
    let chances = engine.quick_chances(board, fours);
    let (played_cost, others_cost) = match chances.filter(is_worth_playing_for) {
        Some(chances) => {
            let others = Direction::ALL.into_iter().filter(|&way| way != played);
            (
                chances.cost(played),
                others.fold(1.0, |least, way| chances.cost(way).min(least)),
            )
        }
        None => (
            cost(board, chance, best_other),
            cost(board, best_other, chance),
        ),
    };
    let mut verdict = Verdict {
        chances,
        cost: played_cost,
        survival: Survival {
            best: chance.max(best_other),
            played: chance,
        },
        mistake: None,
        good_move: None,
    };
    // Ranking is slow, and most moves are plainly neither mistakes nor finds.
    let is_suspect = played_cost >= SLIP || gives_up_corner(board, played);
    let stands_out =
        board.empty_cells().count_ones() <= TIGHT_EMPTY_CELLS && others_cost >= BLUNDER;
    if !is_suspect && !stands_out {
        return verdict;
    }
    let ranking = rank(engine, board, fours, Effort::USUAL);
    let (Some(ranked), [best, second, ..]) = (ranking.of(played), &ranking.0[..]) else {
        return verdict;
    };
    verdict.cost = ranked.cost;
    match (ranked.grade, ranked.difference) {
        (Grade::Best, Some(difference)) if stands_out => {
            let kind = MomentKind::GoodMove(difference);
            verdict.good_move = Some((
                second.cost,
                Moment {
                    index,
                    played,
                    kind,
                },
            ));
        }
        (grade @ (Grade::Slip | Grade::Mistake | Grade::Blunder), Some(difference)) => {
            verdict.mistake = Some(Mistake {
                index,
                played,
                better: best.direction,
                grade,
                cost: ranked.cost,
                difference,
                plan: Plan::of(board),
            });
        }
        _ => {}
    }
    verdict
}
