//! A round of puzzles. They are no games, so History and the statistics never see them.

use bevy::prelude::*;

use super::{evaluation::Evaluation, notes::Notes, sandbox::Sandbox};
use crate::{
    coach::{Puzzle, Question},
    game::{
        app::{AfterIntent, Intent, IntentSystems, Navigate, Screen, Seeds, WallClock, is_closed},
        autosave::Autosave,
        turn::BoardChange,
    },
    rules::{Board, Direction},
    storage::{Standing, Topic},
};

const ROUND: usize = 10;

pub fn plugin(app: &mut App) {
    let is_left = resource_exists::<Practice>.and_then(is_closed(Screen::Puzzle));
    let close = |mut commands: Commands| commands.remove_resource::<Practice>();
    app.add_message::<Marked>()
        .add_observer(begin)
        .add_observer(answer)
        .add_observer(mark)
        .add_observer(next_puzzle)
        .add_systems(
            AfterIntent,
            close.run_if(is_left).in_set(IntentSystems::Follow),
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Practise(pub Topic);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Slide(Direction),
    /// Shows the answer, which counts as a miss.
    GiveUp,
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct NextPuzzle;

#[derive(Event, Message, Clone, Copy, Debug, PartialEq)]
pub struct Marked {
    pub is_right: bool,
}

/// Exists while the puzzle screen is open.
#[derive(Resource)]
pub struct Practice {
    pub topic: Topic,
    /// The round's puzzles, and then those that were missed, once more.
    pub puzzles: Vec<Puzzle>,
    /// How many are there for the first time.
    pub round: usize,
    /// Past the last puzzle once the round is over.
    pub place: usize,
    pub board: Board,
    /// The player's answer, which waits here until the coach has ranked the moves.
    pub answer: Option<Answer>,
    pub marked: Option<Marked>,
}

impl Practice {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        self.puzzles.get(self.place)
    }

    pub fn question(&self) -> Option<Question> {
        self.puzzle()
            .map(|puzzle| Question::new(puzzle.board, puzzle.fours))
    }

    pub fn missed(&self) -> usize {
        self.puzzles.len() - self.round
    }
}

/// Solved puzzles are set again only when there are no others.
fn begin(event: On<Practise>, notes: Res<Notes>, clock: Res<WallClock>, mut commands: Commands) {
    let (topic, listed) = (event.0, notes.notebook.puzzles(event.0, clock.now()));
    let Some(&(first, first_standing)) = listed.first() else {
        return;
    };
    let is_alike =
        |standing| (standing == Standing::Solved) == (first_standing == Standing::Solved);
    let chosen = listed
        .into_iter()
        .filter(|&(_, standing)| is_alike(standing));
    let puzzles: Vec<Puzzle> = chosen.map(|(puzzle, _)| puzzle).take(ROUND).collect();
    commands.insert_resource(Practice {
        topic,
        round: puzzles.len(),
        puzzles,
        place: 0,
        board: first.board,
        answer: None,
        marked: None,
    });
    commands.trigger(Navigate::Open(Screen::Puzzle));
}

fn answer(
    answer: On<Answer>,
    mut practice: If<ResMut<Practice>>,
    mut evaluation: ResMut<Evaluation>,
    mut changes: MessageWriter<BoardChange>,
) {
    evaluation.failed = None;
    match *answer {
        _ if practice.answer.is_some() || practice.puzzle().is_none() => {}
        Answer::Slide(way) if practice.board.slide(way).is_none() => {
            changes.write(BoardChange::Blocked(way));
        }
        answer => practice.answer = Some(answer),
    }
}

/// Any move that is as good as the best is right.
pub fn mark_answer(
    practice: If<Res<Practice>>,
    evaluation: Res<Evaluation>,
    mut commands: Commands,
) {
    if let (Some(answer), None) = (practice.answer, practice.marked)
        && let Some(ranking) = practice.question().and_then(|question| {
            evaluation
                .ranking(question)
                .filter(|ranking| !ranking.lacks_files(&question))
        })
    {
        let is_sound = |way| {
            ranking
                .of(way)
                .is_some_and(|ranked| ranked.grade.is_sound())
        };
        let is_right = matches!(answer, Answer::Slide(way) if is_sound(way));
        commands.queue(Intent::from(Marked { is_right }));
    }
}

fn mark(
    marked: On<Marked>,
    mut practice: If<ResMut<Practice>>,
    (mut notes, mut autosave): (ResMut<Notes>, ResMut<Autosave>),
    (clock, mut seeds): (Res<WallClock>, ResMut<Seeds>),
    mut changes: MessageWriter<BoardChange>,
    mut news: MessageWriter<Marked>,
) {
    let (Some(&puzzle), Some(question)) = (practice.puzzle(), practice.question()) else {
        return;
    };
    practice.marked = Some(*marked);
    news.write(*marked);
    let change = notes.notebook.answer(&puzzle, marked.is_right, clock.now());
    notes.add(change, &mut autosave);
    match practice.answer {
        // A wrong move is not played, so that both arrows can be seen on the board that was asked.
        Some(Answer::Slide(way)) if marked.is_right => {
            let mut played = Sandbox::new(question, &mut seeds);
            changes.write(played.play(way));
            practice.board = played.game.board();
        }
        _ if practice.place < practice.round => practice.puzzles.push(puzzle),
        _ => {}
    }
}

fn next_puzzle(_: On<NextPuzzle>, mut practice: If<ResMut<Practice>>) {
    if practice.marked.take().is_some() {
        (practice.place, practice.answer) = (practice.place + 1, None);
        practice.board = practice
            .puzzle()
            .map_or(practice.board, |puzzle| puzzle.board);
    }
}
