//! What the coach remembers of a player: why games were lost, puzzles, and how they were answered.
//! It also has what is known of games apart from their saves: tiles seen, deletions, challenges and their replies,
//! and work that is no game.
//!
//! Copies merge in any order, so a change is itself a small notebook.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::work::{Work, WorkKind};
use crate::{
    coach::{Drill, LESSONS, Pattern, Puzzle, Review, Strength},
    record::Target,
    rules::notation::HIGHEST_TYPED_EXPONENT,
    storage::{
        games::Summary,
        store::{Format, Migration, Millis},
    },
};

/// The latest this many of each are kept, which is about 250 KB in all.
const MOST_LOSSES: usize = 200;
const MOST_PUZZLES: usize = 300;
const MOST_ANSWERS: usize = 500;
const MOST_SEEN: usize = 1000;
const MOST_DELETED: usize = 1000;
const MOST_REPLIES: usize = 200;
const MOST_SENT: usize = 500;
/// The editor's board, the followed game, and each drill.
const MOST_WORKS: usize = 8;
/// Every accuracy of every drill.
const MOST_DRILLS: usize = 606;
/// How long a missed puzzle waits: after the miss, and after each right answer since.
const WAITS: [Millis; 3] = [10 * MINUTE, 20 * 60 * MINUTE, 4 * 24 * 60 * MINUTE];
const MINUTE: Millis = 60_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notebook {
    /// Why games were lost, by each game's start, seed and length.
    losses: BTreeMap<String, Dated<Loss>>,
    /// The player's own puzzles, and the answers to any puzzle, both by the board.
    puzzles: BTreeMap<String, Dated<Puzzle>>,
    answers: BTreeMap<String, Dated<Answers>>,
    /// The seeds whose tiles the player has seen.
    #[serde(default)]
    seen: BTreeMap<String, Dated<()>>,
    /// Deleted games by their start and seed, each with the time of its last move.
    #[serde(default)]
    deleted: BTreeMap<String, Dated<Millis>>,
    /// The challenges that the player sent, and the replies to them, both by the seed and the two scores.
    #[serde(default)]
    sent: BTreeMap<String, Dated<Target>>,
    #[serde(default)]
    replies: BTreeMap<String, Dated<Target>>,
    /// The drills that were won, by the drill and the percent of accuracy, so that a merge keeps the best.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    drills: BTreeMap<String, Dated<u8>>,
    /// The latest work of each kind.
    #[serde(default)]
    work: BTreeMap<String, Dated<Work>>,
}

/// Version 2 added `deleted`, `replies` and `drills`, and version 3 `sent` and `work`.
impl Format for Notebook {
    const MIGRATIONS: &[Migration] = &[Some, Some];
    const BLANK: Option<fn() -> Self> = Some(Self::default);
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Dated<T> {
    time: Millis,
    note: T,
}

/// What is kept of a lost game's review.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    /// The game's habit, or if it had none, the pattern of its turning point.
    pub cause: Pattern,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Answers {
    was_ever_missed: bool,
    right_in_a_row: u8,
}

/// Which puzzles to practise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// The player's own, and any lessons that are due again.
    Mistakes,
    /// The player's own, and then the lessons.
    Pattern(Pattern),
}

/// How a player stands with a puzzle, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Due,
    New,
    /// The puzzle was missed last time, and is not due yet.
    Missed,
    Solved,
}

impl Notebook {
    /// The puzzles of a review, and for a lost game its cause.
    pub fn of_review(game: &Summary, review: &Review) -> Self {
        let loss = review.turning_point().map(|moment| Loss {
            cause: review.habit.unwrap_or(moment.pattern()),
            strength: review.strength,
        });
        let time = game.updated;
        let puzzle = |&note: &Puzzle| (note.board.to_string(), Dated { time, note });
        Self {
            losses: BTreeMap::from_iter(loss.map(|note| (key_of(game), Dated { time, note }))),
            puzzles: review.puzzles.iter().map(puzzle).collect(),
            ..Self::default()
        }
    }

    /// The change for tiles that could come back as a challenge, after their game has been deleted.
    pub fn of_seen_tiles(seed: u64, time: Millis) -> Self {
        Self {
            seen: [(seed.to_string(), Dated { time, note: () })].into(),
            ..Self::default()
        }
    }

    pub fn of_deletion(game: &Summary, time: Millis) -> Self {
        let note = game.updated;
        Self {
            deleted: [(origin_key(game), Dated { time, note })].into(),
            ..Self::of_seen_tiles(game.setup.seed, time)
        }
    }

    /// When the game was deleted, unless this version of it has been played since.
    pub fn deletion(&self, game: &Summary) -> Option<Millis> {
        let deleted = self.deleted.get(&origin_key(game))?;
        (game.updated <= deleted.note).then_some(deleted.time)
    }

    pub fn may_have_forgotten_deletions(&self) -> bool {
        self.deleted.len() == MOST_DELETED
    }

    pub fn of_sent_challenge(seed: u64, note: Target, time: Millis) -> Self {
        Self {
            sent: [(challenge_key(seed, note), Dated { time, note })].into(),
            ..Self::default()
        }
    }

    /// Whether a challenge answers one that the player sent, and is not itself one of theirs.
    pub fn is_reply(&self, seed: u64, challenge: Target) -> bool {
        let mut sent = with_seed(&self.sent, seed).into_iter();
        !self.sent.contains_key(&challenge_key(seed, challenge))
            && sent.any(|sent| Some(sent.score) == challenge.against)
    }

    pub fn of_reply(seed: u64, note: Target, time: Millis) -> Self {
        Self {
            replies: [(challenge_key(seed, note), Dated { time, note })].into(),
            ..Self::default()
        }
    }

    /// The replies to challenges that this game could have set, the earliest first. Notebooks of version 2
    /// also hold other people's replies, and the player's own.
    pub fn replies(&self, game: &Summary) -> Vec<Target> {
        let mut replies = with_seed(&self.replies, game.setup.seed);
        let had_to_beat = game.target.map(|target| target.score);
        replies
            .retain(|reply| reply.against <= Some(game.peak.score) && reply.against != had_to_beat);
        replies
    }

    pub fn work(&self, kind: WorkKind) -> Option<&Work> {
        Some(&self.work.get(&kind.key())?.note)
    }

    /// The change that keeps some work in the place of the last of its kind.
    pub fn keeping(&self, kind: WorkKind, note: Work, now: Millis) -> Self {
        let time = time_after(self.work.get(&kind.key()), now);
        Self {
            work: [(kind.key(), Dated { time, note })].into(),
            ..Self::default()
        }
    }

    pub fn of_drill(drill: Drill, note: u8, time: Millis) -> Self {
        Self {
            drills: [(format!("{drill}-{note}"), Dated { time, note })].into(),
            ..Self::default()
        }
    }

    /// The best accuracy in a drill, in percent. `None` unless the drill has been won.
    pub fn best_accuracy(&self, drill: Drill) -> Option<u8> {
        let start = format!("{drill}-");
        let wins = self
            .drills
            .iter()
            .filter(|(key, _)| key.starts_with(&start));
        wins.map(|(_, win)| win.note).max()
    }

    pub fn has_seen(&self, seed: u64) -> bool {
        self.seen.contains_key(&seed.to_string())
    }

    /// The change that an answer makes.
    pub fn answer(&self, puzzle: &Puzzle, is_right: bool, now: Millis) -> Self {
        let key = puzzle.board.to_string();
        let last = self.answers.get(&key);
        let before = last.map(|last| last.note).unwrap_or_default();
        let answers = Dated {
            time: time_after(last, now),
            note: Answers {
                was_ever_missed: before.was_ever_missed || !is_right,
                right_in_a_row: if is_right {
                    before.right_in_a_row.saturating_add(1)
                } else {
                    0
                },
            },
        };
        Self {
            answers: [(key, answers)].into(),
            ..Self::default()
        }
    }

    pub fn merge(&mut self, other: &Self) {
        merge_latest(&mut self.losses, &other.losses, MOST_LOSSES);
        merge_latest(&mut self.puzzles, &other.puzzles, MOST_PUZZLES);
        merge_latest(&mut self.answers, &other.answers, MOST_ANSWERS);
        merge_latest(&mut self.seen, &other.seen, MOST_SEEN);
        merge_latest(&mut self.deleted, &other.deleted, MOST_DELETED);
        merge_latest(&mut self.sent, &other.sent, MOST_SENT);
        merge_latest(&mut self.work, &other.work, MOST_WORKS);
        merge_latest(&mut self.replies, &other.replies, MOST_REPLIES);
        merge_latest(&mut self.drills, &other.drills, MOST_DRILLS);
    }

    pub fn with(mut self, other: &Self) -> Self {
        self.merge(other);
        self
    }

    pub fn loss(&self, game: &Summary) -> Option<Loss> {
        self.losses.get(&key_of(game)).map(|loss| loss.note)
    }

    /// The puzzles of a topic, in the order in which to practise them.
    pub fn puzzles(&self, topic: Topic, now: Millis) -> Vec<(Puzzle, Standing)> {
        let mut own: Vec<&Dated<Puzzle>> = self.puzzles.values().collect();
        own.retain(|puzzle| puzzle.note.board.highest() <= HIGHEST_TYPED_EXPONENT);
        own.sort_by_key(|puzzle| Reverse(puzzle.time));
        let own = own.into_iter().map(|puzzle| (puzzle.note, true));
        let all = own.chain(LESSONS.iter().map(|lesson| (lesson.puzzle, false)));
        let mut chosen: Vec<_> = all
            .filter_map(|(puzzle, is_own)| {
                let (standing, answered) = self.standing(&puzzle, now);
                let belongs = match topic {
                    Topic::Mistakes => is_own || standing == Standing::Due,
                    Topic::Pattern(pattern) => puzzle.pattern == pattern,
                };
                belongs.then_some((puzzle, standing, answered))
            })
            .collect();
        chosen.sort_by_key(|&(_, standing, answered)| (standing, answered));
        (chosen
            .into_iter()
            .map(|(puzzle, standing, _)| (puzzle, standing)))
        .collect()
    }

    /// How the player stands with a puzzle, and the time of its last answer.
    fn standing(&self, puzzle: &Puzzle, now: Millis) -> (Standing, Millis) {
        let Some(&Dated { time, note }) = self.answers.get(&puzzle.board.to_string()) else {
            return (Standing::New, 0);
        };
        let wait = (WAITS.get(usize::from(note.right_in_a_row))).filter(|_| note.was_ever_missed);
        let standing = match wait {
            Some(&wait) if now >= time.saturating_add(wait) => Standing::Due,
            _ if note.right_in_a_row == 0 => Standing::Missed,
            _ => Standing::Solved,
        };
        (standing, time)
    }
}

fn origin_key(game: &Summary) -> String {
    format!("{}-{}", game.started, game.setup.seed)
}

fn key_of(game: &Summary) -> String {
    format!("{}-{}", origin_key(game), game.played)
}

fn challenge_key(seed: u64, target: Target) -> String {
    format!("{seed}-{}-{}", target.against.unwrap_or(0), target.score)
}

/// The challenges with the tiles of a seed, the earliest first.
fn with_seed(challenges: &BTreeMap<String, Dated<Target>>, seed: u64) -> Vec<Target> {
    let start = format!("{seed}-");
    let mut found = Vec::from_iter(challenges.iter().filter(|(key, _)| key.starts_with(&start)));
    found.sort_by_key(|(_, challenge)| challenge.time);
    found
        .into_iter()
        .map(|(_, challenge)| challenge.note)
        .collect()
}

/// The time for a note that must win a merge with the last one, even if the clock has been put back.
fn time_after<T>(last: Option<&Dated<T>>, now: Millis) -> Millis {
    last.map_or(now, |last| now.max(last.time.saturating_add(1)))
}

fn merge_latest<T: Clone>(
    ours: &mut BTreeMap<String, Dated<T>>,
    theirs: &BTreeMap<String, Dated<T>>,
    most: usize,
) {
    for (key, their) in theirs {
        if ours.get(key).is_none_or(|our| our.time < their.time) {
            ours.insert(key.clone(), their.clone());
        }
    }
    let mut ages: Vec<(Millis, String)> =
        (ours.iter().map(|(key, note)| (note.time, key.clone()))).collect();
    ages.sort();
    for (_, key) in &ages[..ages.len().saturating_sub(most)] {
        ours.remove(key);
    }
}
