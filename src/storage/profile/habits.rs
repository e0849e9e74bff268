//! What a player's latest losses have in common.

use std::cmp::Reverse;

use super::{notebook::Notebook, statistics::counted};
use crate::{
    coach::{Pattern, Strength, commonest_first, is_lost},
    storage::games::ListedGame,
};

const LATEST_LOSSES: usize = 10;

#[derive(Debug, Default, PartialEq)]
pub struct Habits {
    /// How many losses each cause accounts for, the commonest first.
    pub causes: Vec<(Pattern, usize)>,
    /// The losses that have no review yet, the latest first.
    pub unreviewed: Vec<ListedGame>,
}

impl Habits {
    /// Games that the coach played, or that made the largest tile that their board allows, are left out.
    pub fn of(games: &[ListedGame], notebook: &Notebook) -> Self {
        let mut games = counted(games);
        games.sort_by_key(|game| Reverse(game.summary.updated));
        let losses = (games.into_iter())
            .filter(|game| is_lost(&game.summary.board))
            .map(|game| (game, notebook.loss(&game.summary)))
            .filter(|(game, loss)| {
                !loss.is_some_and(|loss| {
                    game.summary.marks.coach && loss.strength == Strength::Expert
                })
            });
        let (mut causes, mut unreviewed) = (Vec::new(), Vec::new());
        for (game, loss) in losses.take(LATEST_LOSSES) {
            match loss {
                Some(loss) => causes.push(loss.cause),
                None => unreviewed.push(*game),
            }
        }
        let causes = commonest_first(causes);
        Self { causes, unreviewed }
    }

    pub fn losses(&self) -> usize {
        self.causes.iter().map(|(_, count)| count).sum()
    }

    /// The commonest cause that can be practised, and its count.
    pub fn worst(&self) -> Option<(Pattern, usize)> {
        (self.causes.iter().copied()).find(|(cause, _)| Pattern::LESSONS.contains(cause))
    }
}
