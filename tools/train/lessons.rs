//! The starter set of puzzles, from the games of the simulated players.

use std::collections::BTreeMap;

use twenty48::{
    internals::*,
    rules::{Board, Direction},
};

const OF_EACH_KIND: usize = 3;
/// The largest tile on a lesson's board.
const TILES: std::ops::RangeInclusive<u64> = 256..=1024;
/// The club player's real games must favour every right move over every wrong one by this many points.
const CLEAR_LEAD: usize = 4;
const CHECKING_GAMES: u64 = 500;
/// These seeds are apart from those that any measurement uses.
const FIRST_SEED: u64 = 1 << 40;

/// Looks through this many moves at most. Players' answers are kept by each board, so a lesson that
/// is already there stays for as long as it is a puzzle.
pub fn generate(most_moves: u64) -> Vec<u8> {
    let (mut engine, mut moves) = (Engine::default(), 0);
    let mut found: BTreeMap<(Difficulty, Pattern), Vec<Lesson>> = BTreeMap::new();
    for lesson in LESSONS.iter() {
        let Puzzle {
            board,
            fours,
            pattern,
        } = lesson.puzzle;
        if (Direction::ALL.into_iter())
            .any(|way| puzzle(&mut engine, &board, way, fours) == Some(lesson.puzzle))
        {
            found
                .entry((lesson.difficulty, pattern))
                .or_default()
                .push(*lesson);
        }
    }
    eprintln!(
        "{} of {} lessons stay",
        found.values().flatten().count(),
        LESSONS.len()
    );
    for seed in FIRST_SEED.. {
        if moves >= most_moves
            || found.values().flatten().count() == 3 * Pattern::LESSONS.len() * OF_EACH_KIND
        {
            break;
        }
        let mut game = Game::new(seeded(4, seed));
        while let Some(direction) = Strength::Club.choose(&mut engine, &game.board(), 10) {
            moves += 1;
            // Boards a move apart would look alike.
            if moves % 7 == 0
                && let Some((lesson, ranking)) = candidate(&mut engine, &game.board(), &found)
                && games_agree(&mut engine, &game.board(), &ranking)
            {
                let kind = (lesson.difficulty, lesson.puzzle.pattern);
                found.entry(kind).or_default().push(lesson);
                break;
            }
            game.play(direction);
        }
    }
    let lines = found
        .values()
        .flatten()
        .map(|lesson| serde_json::to_string(lesson).unwrap());
    format!("[\n{}\n]\n", Vec::from_iter(lines).join(",\n")).into_bytes()
}

fn candidate(
    engine: &mut Engine,
    board: &Board,
    found: &BTreeMap<(Difficulty, Pattern), Vec<Lesson>>,
) -> Option<(Lesson, Ranking)> {
    TILES.contains(&board.values().max()?).then_some(())?;
    let ranking = rank(engine, Question::new(*board, 10));
    let wrong = Vec::from_iter(ranking.0.iter().filter(|ranked| !ranked.grade.is_sound()));
    // A guess must be wrong at least as often as right.
    let tempting = wrong
        .first()
        .filter(|_| 2 * wrong.len() >= ranking.0.len())?;
    let is_missed_by = |strength: Strength| {
        let choice = strength.choose(engine, board, 10);
        wrong.iter().any(|ranked| Some(ranked.direction) == choice)
    };
    let difficulty = match [Strength::Casual, Strength::Club].map(is_missed_by) {
        [false, false] => Difficulty::Easy,
        [true, true] => Difficulty::Hard,
        _ => Difficulty::Medium,
    };
    let kind = (difficulty, tempting.pattern()?);
    (kind.1 == Pattern::ReturnMissed || is_tidy(board)).then_some(())?;
    (found.get(&kind).map_or(0, Vec::len) < OF_EACH_KIND).then_some(())?;
    let is_new = |lesson: &Lesson| lesson.puzzle.board != *board;
    found.values().flatten().all(is_new).then_some(())?;
    let puzzle = puzzle(engine, board, tempting.direction, 10)?;
    Some((Lesson { difficulty, puzzle }, ranking))
}

/// Whether a board is as a learner's should be: the largest tile in a corner, and the next largest beside
/// it.
fn is_tidy(board: &Board) -> bool {
    let tiles = Vec::from_iter(board.values());
    let mut sorted = tiles.clone();
    sorted.sort_unstable();
    let pairs = [
        (0, 1),
        (0, 4),
        (3, 2),
        (3, 7),
        (12, 8),
        (12, 13),
        (15, 11),
        (15, 14),
    ];
    (pairs.into_iter()).any(|(corner, beside)| [tiles[beside], tiles[corner]] == sorted[14..])
}

fn games_agree(engine: &mut Engine, board: &Board, ranking: &Ranking) -> bool {
    let (mut worst_right, mut best_wrong) = (usize::MAX, 0);
    for ranked in &ranking.0 {
        let wins = |&seed: &u64| {
            let mut game = Game::new(Setup {
                board: Some(*board),
                ..seeded(4, FIRST_SEED + seed)
            });
            let mut next = Some(ranked.direction);
            while let Some(direction) =
                next.filter(|_| game.board().values().all(|tile| tile < 2048))
            {
                game.play(direction);
                next = Strength::Club.choose(engine, &game.board(), 10);
            }
            game.board().values().any(|tile| tile == 2048)
        };
        let percent = (0..CHECKING_GAMES).filter(wins).count() * 100 / CHECKING_GAMES as usize;
        match ranked.grade.is_sound() {
            true => worst_right = worst_right.min(percent),
            false => best_wrong = best_wrong.max(percent),
        }
    }
    worst_right >= best_wrong + CLEAR_LEAD
}
