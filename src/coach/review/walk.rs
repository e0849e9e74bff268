//! Goes through a game, and judges each move on the board before its tile appeared.

use super::{
    habit::habit_of,
    luck::{bad_luck, luck_of},
    moment::{Judged, Mistake, Moment, MomentKind, Review},
    outcome::{lost_corner_for_long, moment_of, took_corner, turns_from},
    puzzle::puzzle,
    selection::choose_moments,
    turning_point::turning_point,
};
use crate::{
    coach::{
        advice::{
            drawback::Drawback,
            features::{Corner, forced_slide},
            plan::Plan,
            ranking::{Grade, RankedMove, Ranking},
        },
        assessment::{Assessment, Question, assess, cost_of, is_lost},
        parameters::{
            grades::{BLUNDER, MISTAKE, SLIP},
            patterns::LEAST_WORTH_A_CORNER,
            review::{MOST_PUZZLES, TIGHT_EMPTY_CELLS},
        },
        players::Strength,
    },
    engine::{Engine, Level, Odds},
    record::Record,
    rules::{Direction, Game, Turn},
};

#[derive(Default)]
struct Walk {
    review: Review,
    /// Every unsound move of the player's own.
    slips: Vec<Mistake>,
    /// The new tiles that took the corner after a sound move, each with the chance that it cost.
    taken_corners: Vec<(f32, Moment)>,
    /// The only sound moves on tight boards, each with what the next best would have lost.
    good_moves: Vec<(f32, Moment)>,
    /// For each board with a tile that is worth a corner, whether it was in one.
    cornered: Vec<bool>,
}

/// `on_progress` is given the share that is done. The review stops, with `None`, if it returns false.
pub fn review(
    engine: &mut Engine,
    record: &Record,
    mut on_progress: impl FnMut(f32) -> bool,
) -> Option<Review> {
    let (game, mut walk) = (&record.game, Walk::default());
    let (moves, fours) = (game.moves().len(), game.setup().rules.fours);
    for (index, (turn, &played)) in turns_from(game, 0).zip(game.moves()).enumerate() {
        let mut is_wanted = |_| on_progress(index as f32 / moves as f32);
        is_wanted(0.0).then_some(())?;
        let assessment = assess(engine, Question::new(turn.before, fours), is_wanted)?;
        // Autoplay plays for points and needs no tidy board, so the chances say little of its moves.
        let is_autoplay = record.marks.coach
            && assessment.error(played) > 0.0
            && engine.best_move(&turn.before, fours, Level::Standard.budget()) == Some(played);
        walk.review.lacks_files |= assessment.goal.is_none() && assessment.question.is_estimated();
        let grade = walk.explain(engine, &assessment, played, is_autoplay);
        walk.count(&assessment, &turn, played, grade, is_autoplay);
    }
    Some(walk.finish(engine, game))
}

impl Walk {
    /// Notes a move that was unsound, or the only sound one. Returns the grade of a mistake.
    fn explain(
        &mut self,
        engine: &mut Engine,
        assessment: &Assessment,
        played: Direction,
        is_autoplay: bool,
    ) -> Option<Grade> {
        let (index, board) = (self.review.judged.len(), &assessment.question.board);
        let others = assessment.legal_moves().filter(|&way| way != played);
        let saved = others.map(|way| assessment.cost(way)).reduce(f32::min)?;
        let stands_out = saved >= BLUNDER && board.empty_cells().count_ones() <= TIGHT_EMPTY_CELLS;
        // Finding the reasons is slow, and most moves need none.
        (assessment.cost(played) >= SLIP || stands_out).then_some(())?;
        let ranking = Ranking::new(engine, assessment);
        let RankedMove {
            grade, merit, flaw, ..
        } = ranking.of(played)?;
        if let Some(kind) = merit.filter(|_| stands_out).map(MomentKind::GoodMove) {
            (self.good_moves).push((
                saved * assessment.best(),
                Moment {
                    index,
                    played,
                    kind,
                },
            ));
        }
        let drawback = flaw?;
        if is_autoplay {
            self.review.autoplayed.push(index);
            return None;
        }
        self.slips.push(Mistake {
            index,
            played,
            better: ranking.best()?.direction,
            grade,
            error: assessment.error(played),
            drawback,
            plan: Plan::of(board),
        });
        Some(grade)
    }

    /// Adds the numbers of a move and of its new tile.
    fn count(
        &mut self,
        assessment: &Assessment,
        turn: &Turn,
        played: Direction,
        grade: Option<Grade>,
        is_autoplay: bool,
    ) {
        let (index, best) = (self.review.judged.len(), assessment.best());
        let luck = luck_of(turn.new_tile, &assessment.next_tiles[played as usize]);
        let loss = luck.map_or(0.0, |luck| -luck.gain);
        if grade.is_none()
            && cost_of(loss, best) >= SLIP
            && took_corner(turn)
            && let Some(kind) = bad_luck(turn, luck, Odds::new(assessment.question.fours))
        {
            (self.taken_corners).push((
                loss,
                Moment {
                    index,
                    played,
                    kind,
                },
            ));
        }
        if turn.before.highest() >= LEAST_WORTH_A_CORNER {
            self.cornered.push(Corner::of(&turn.before).is_some());
        }
        let own = |figure: f32| if is_autoplay { 0.0 } else { figure };
        let cost = own(assessment.cost(played));
        if assessment.goal.is_some() {
            let legal = assessment.legal_moves().map(|way| assessment.cost(way));
            self.review.accuracy.add(cost, legal);
        }
        self.review.judged.push(Judged {
            chance: assessment.chance(played),
            best,
            played: assessment.shares[played as usize].unwrap_or(0.0),
            error: own(assessment.error(played)),
            cost,
            grade,
            luck,
        });
    }

    fn finish(self, engine: &mut Engine, game: &Game) -> Review {
        let mut review = self.review;
        (review.moves, review.is_lost) = (game.moves().len(), is_lost(&game.board()));
        review.has_largest_tile = Question::new(game.board(), 0).is_target_too_large();
        review.strength = strength_of(engine, game);
        let lowest = |part: &[Judged]| {
            (part.iter().filter_map(|judged| Some(judged.chance?.share))).reduce(f32::min)
        };
        review.plot = review.parts().map(lowest).collect();
        let lucks = review.judged.iter().filter_map(|judged| judged.luck);
        review.luck = (lucks.map(|luck| (luck.gain, luck.variance)))
            .reduce(|sum, next| (sum.0 + next.0, sum.1 + next.1));
        review.habit = habit_of(&self.slips, &self.cornered).filter(|_| !self.slips.is_empty());
        let lost_corners = self
            .slips
            .iter()
            .filter(|slip| lost_corner_for_long(game, slip));
        let lost_corner = lost_corners
            .max_by(|a, b| a.error.total_cmp(&b.error))
            .map(|&slip| moment_of(game, slip));
        review.mistakes = self.slips;
        review.mistakes.retain_mut(|slip| {
            // A forced slide that was risked, and came, is the player's doing and not luck.
            let Judged { best, luck, .. } = review.judged[slip.index];
            let next = game.position_after(slip.index + 1).board;
            if matches!(slip.drawback, Drawback::RisksForcedSlide(..))
                && forced_slide(&next).is_some()
            {
                slip.error += luck.map_or(0.0, |luck| (-luck.gain).max(0.0));
            }
            slip.grade >= Grade::Mistake || cost_of(slip.error, best) >= MISTAKE
        });

        let first = (review.is_lost).then(|| turning_point(game, &review.judged, &review.mistakes));
        let weighed = |&mistake: &Mistake| (mistake.error, moment_of(game, mistake));
        let setbacks = review
            .mistakes
            .iter()
            .map(weighed)
            .chain(self.taken_corners);
        review.moments = choose_moments(
            [first.flatten(), lost_corner],
            setbacks.collect(),
            self.good_moves,
        );
        let puzzle_of = |moment: &Moment| {
            let board = moment
                .better()
                .map(|_| game.position_after(moment.index).board)?;
            puzzle(engine, &board, moment.played, game.setup().rules.fours)
        };
        let puzzles = review.moments.iter().filter_map(puzzle_of);
        review.puzzles = puzzles.take(MOST_PUZZLES).collect();
        review
    }
}

/// A game is an expert's if the engine agrees with most of a sample of its moves, as with no snake
/// player's, or if it made four times the size's goal. It is a club player's from half that goal.
fn strength_of(engine: &mut Engine, game: &Game) -> Strength {
    const SAMPLE: usize = 50;
    let (moves, fours) = (game.moves(), game.setup().rules.fours);
    let agrees = |&sample: &usize| {
        let index = sample * moves.len() / SAMPLE;
        let board = game.position_after(index).board;
        engine.best_move(&board, fours, Level::Standard.budget()) == Some(moves[index])
    };
    let is_engines = moves.len() >= SAMPLE && (0..SAMPLE).filter(agrees).count() >= SAMPLE * 4 / 5;
    let goal = game.board().size().goal().ilog2() as u8;
    match game.board().highest() {
        _ if is_engines => Strength::Expert,
        // Even blind play makes any tile on a board larger than 5×5.
        _ if game.board().cells().len() > 25 => Strength::Casual,
        highest if highest >= goal + 2 => Strength::Expert,
        highest if highest + 1 >= goal => Strength::Club,
        _ => Strength::Casual,
    }
}
