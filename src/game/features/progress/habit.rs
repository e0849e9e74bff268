//! The habit that loses a player's games. While the screen is open, the coach reviews the recent losses that
//! have no review yet.

use crate::{
    game::{
        features::{
            puzzles::Practise,
            saved_games::GameList,
            saving::Autosave,
            study::{CoachLink, Notes},
        },
        prelude::*,
    },
    storage::{Habits, Topic},
};

pub fn review_recent_losses(
    (list, autosave, link): (Res<GameList>, Res<Autosave>, Res<CoachLink>),
    mut notes: ResMut<Notes>,
) {
    if link.serving().is_none()
        && !notes.is_stuck
        && notes.waiting.is_none()
        && let Some(game) = Habits::of(&list, &notes.notebook).unreviewed.first()
    {
        let saved = autosave.with(|library| library.load(game.id));
        // Another window may have changed the game since it was listed.
        let saved = saved.filter(|saved| saved.record.game.board() == game.summary.board);
        notes.waiting = saved.map(|saved| (saved.record.to_code(), game.summary));
        notes.is_stuck = notes.waiting.is_none();
    }
}

pub fn habit(habits: &Habits, is_stuck: bool) -> Vec<Block> {
    let losses = habits.losses();
    let mut blocks = match habits.worst() {
        Some((pattern, count)) => vec![
            comment(
                words::HABIT,
                lessons::habit(pattern, count, losses),
                Tone::Bad,
            ),
            buttons([
                Control::new(words::HABIT_PRACTISE, Practise(Topic::Pattern(pattern))).primary(),
            ]),
        ],
        None if losses > 0 => vec![comment(words::HABIT, words::HABIT_NONE, Tone::Plain)],
        None => vec![comment(words::HABIT, words::HABIT_UNKNOWN, Tone::Plain)],
    };
    let cause = |&(caption, value)| Captioned::new(compose::capitalised(caption), value).into();
    let causes = compose::details(habits.causes.iter().map(cause));
    blocks.extend(causes.filter(|_| losses > 1).map(Block::Note));
    match (habits.unreviewed.len(), is_stuck) {
        (0, _) => {}
        (games, false) => blocks.push(Block::Note(words::habit_reviewing(games))),
        (games, true) => blocks.push(Block::Note(words::habit_unreviewed(games))),
    }
    blocks
}
