//! A round of puzzles.
//!
//! The player's answer waits until the coach has ranked the moves, and is then marked. A puzzle that was
//! missed comes once more at the end of the round.

use crate::{
    coach::Puzzle,
    game::{
        features::{
            saving::Autosave,
            sound::{Chime, Cue},
            study::{BorrowsBoard, CoachSystems, Evaluation, Marking, Notes, Sandbox, Studied},
        },
        prelude::*,
    },
    storage::{Standing, Topic},
};

const ROUND: usize = 10;

pub fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(answer)
        .add_observer(mark)
        .add_observer(next_puzzle)
        .add_systems(RouteInput, claim_input.in_set(RouteSystems::Claim))
        .add_systems(PreUpdate, mark_answer.in_set(CoachSystems::UseEvaluation));
}

/// Begins a round on a topic.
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

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub struct Marked {
    pub is_right: bool,
}

/// The puzzle screen, with its round.
#[derive(Component)]
#[require(BorrowsBoard(studied))]
pub struct Practice {
    pub topic: Topic,
    /// The round's puzzles, and then those that were missed, once more.
    pub puzzles: Vec<Puzzle>,
    /// The number of puzzles in the round, without those that come again.
    pub round: usize,
    /// The index of the puzzle on show. It is past the last one once the round is over.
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
    commands.spawn(Practice {
        topic,
        round: puzzles.len(),
        puzzles,
        place: 0,
        board: first.board,
        answer: None,
        marked: None,
    });
}

fn answer(
    answer: On<Answer>,
    mut practice: Single<&mut Practice>,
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
fn mark_answer(practice: Single<&Practice>, evaluation: Res<Evaluation>, mut commands: Commands) {
    if let (Some(answer), None) = (practice.answer, practice.marked)
        && let Some(question) = practice.question()
        && let Some(ranking) = evaluation.ranking(question)
        && !ranking.lacks_files(&question)
    {
        let is_sound = |way| (ranking.of(way)).is_some_and(|ranked| ranked.grade.is_sound());
        let is_right = matches!(answer, Answer::Slide(way) if is_sound(way));
        commands.queue(Intent::from(Marked { is_right }));
    }
}

fn mark(
    marked: On<Marked>,
    mut practice: Single<&mut Practice>,
    (mut notes, mut autosave): (ResMut<Notes>, ResMut<Autosave>),
    (clock, mut seeds): (Res<WallClock>, ResMut<Seeds>),
    mut changes: MessageWriter<BoardChange>,
    mut chimes: MessageWriter<Chime>,
) {
    let (Some(&puzzle), Some(question)) = (practice.puzzle(), practice.question()) else {
        return;
    };
    practice.marked = Some(*marked);
    chimes.write(Chime(if marked.is_right {
        Cue::RightAnswer
    } else {
        Cue::WrongAnswer
    }));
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

fn next_puzzle(_: On<NextPuzzle>, mut practice: Single<&mut Practice>) {
    if practice.marked.take().is_some() {
        (practice.place, practice.answer) = (practice.place + 1, None);
        practice.board = practice
            .puzzle()
            .map_or(practice.board, |puzzle| puzzle.board);
    }
}

fn claim_input(mut routing: Routing, _: Single<&Practice, With<TopScreen>>) {
    routing.claim(|signal| match signal {
        Signal::Command(KeyCommand::Hint) => Some(Answer::GiveUp.into()),
        _ => Some(Answer::Slide(signal.direction()?).into()),
    });
}

/// The puzzle's board. It has arrows only after a wrong answer, since they would give the puzzle away.
fn studied(world: &World, screen: Entity) -> Option<Studied> {
    let practice = world.get::<Practice>(screen)?;
    let marking = match (practice.marked, practice.answer) {
        (Some(Marked { is_right: false }), Some(Answer::Slide(played))) => {
            Marking::Compared(Some(played))
        }
        (Some(Marked { is_right: false }), _) => Marking::Compared(None),
        _ => Marking::None,
    };
    Some(Studied {
        board: practice.board,
        question: practice.question(),
        marking,
        is_task: true,
    })
}
