//! The screen for trying moves from any board. It has new tiles of its own, and nothing on it is saved.

use super::{
    borrowing::{BorrowsBoard, Marking, Studied},
    evaluation::Evaluation,
    ranked_moves::{Played, ranked_moves},
    steps::{ShowWin, Try},
};
use crate::{coach::RankedMove, game::prelude::*};

/// The pause between the moves of a certain win that is being shown.
const SHOWN_MOVE_TIME: Duration = Duration::from_millis(700);

pub fn plugin(app: &mut App) {
    app.add_screen::<Sandbox, _>(trying_page)
        .add_observer(open)
        .add_observer(show_win)
        .add_observer(try_step)
        .add_systems(RouteInput, claim_input.in_set(RouteSystems::Claim))
        .add_systems(PreUpdate, play_shown_win.in_set(FrameSystems::Tick));
}

/// Marks a screen that shows a real game, to which the sandbox above it offers the way back.
#[derive(Component, Default)]
pub struct ShowsGame;

/// Opens the sandbox on a board.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct StudyBoard(pub Question);

/// The screen, and the game that is being tried on it.
#[derive(Component)]
#[require(BorrowsBoard(studied))]
pub struct Sandbox {
    pub game: Game,
    /// A drill's own target, which the moves that are tried from it keep.
    target: Option<u8>,
    /// The move that was really made on the first board.
    played: Option<Direction>,
    /// The target of the win that is being shown, and the time since its last move.
    showing: Option<(u8, Duration)>,
}

impl Sandbox {
    /// A sandbox has a seed of its own. A game's seed would give away that game's next tiles.
    pub fn new(question: Question, seeds: &mut Seeds) -> Self {
        Self {
            game: Game::new(seeds.setup_on(question.board, question.fours)),
            target: question.target,
            played: None,
            showing: None,
        }
    }

    pub fn with_played(mut self, played: Direction) -> Self {
        self.played = Some(played);
        self
    }

    /// The move that was really made on the board on show, if one was.
    pub fn played(&self) -> Option<Direction> {
        self.played.filter(|_| self.game.moves().is_empty())
    }

    pub fn question(&self) -> Question {
        Question {
            target: self.target,
            ..Question::of(&self.game)
        }
    }

    pub fn play(&mut self, direction: Direction) -> BoardChange {
        (self.game.play(direction)).map_or(BoardChange::Blocked(direction), BoardChange::Played)
    }
}

fn open(event: On<StudyBoard>, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    commands.spawn(Sandbox::new(event.0, &mut seeds));
}

fn show_win(
    event: On<ShowWin>,
    sandbox: Option<Single<&mut Sandbox>>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let showing = Some((event.1, Duration::ZERO));
    match sandbox {
        Some(mut sandbox) => sandbox.showing = showing,
        None => {
            let sandbox = Sandbox::new(event.0, &mut seeds);
            commands.spawn(Sandbox { showing, ..sandbox });
        }
    }
}

fn play_shown_win(
    (time, evaluation): (Res<Time>, Res<Evaluation>),
    mut sandbox: Single<&mut Sandbox, With<TopScreen>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let question = sandbox.question();
    let Some((target, waited)) = sandbox.showing.filter(|_| !evaluation.has_failed(question))
    else {
        return;
    };
    awake.stay();
    let still_wins = |best: &RankedMove| best.win().is_some_and(|win| win.target == target);
    let next = (evaluation.ranking(question)).map(|ranking| ranking.best().filter(still_wins));
    sandbox.showing = match next {
        Some(None) => None,
        Some(Some(best)) if waited >= SHOWN_MOVE_TIME => {
            commands.queue(Intent::from(Try::Shown(best.direction)));
            Some((target, Duration::ZERO))
        }
        _ => Some((target, waited + time.delta())),
    };
}

fn try_step(
    event: On<Try>,
    mut sandbox: Single<&mut Sandbox, With<TopScreen>>,
    mut changes: MessageWriter<BoardChange>,
) {
    sandbox
        .showing
        .take_if(|_| !matches!(*event, Try::Shown(_)));
    changes.write_batch(match *event {
        Try::Move(direction) | Try::Shown(direction) => Some(sandbox.play(direction)),
        Try::Undo => sandbox.game.undo().map(BoardChange::Undone),
        Try::Redo => sandbox.game.redo().map(BoardChange::Played),
    });
}

fn studied(world: &World, screen: Entity) -> Option<Studied> {
    let sandbox = world.get::<Sandbox>(screen)?;
    Some(Studied {
        board: sandbox.game.board(),
        question: Some(sandbox.question()),
        marking: Marking::Compared(sandbox.played()),
        is_task: false,
    })
}

fn claim_input(
    mut routing: Routing,
    sandbox: Single<&Sandbox, With<TopScreen>>,
    evaluation: Res<Evaluation>,
) {
    routing.claim(|signal| Try::of(signal, evaluation.best_move(Some(sandbox.question()))));
}

fn trying_page(
    sandbox: Single<&Sandbox>,
    evaluation: Res<Evaluation>,
    screens: Res<Screens>,
    games: Query<(), With<ShowsGame>>,
) -> Page {
    let (game, question) = (&sandbox.game, sandbox.question());
    let steps = [
        Control::icon(Icon::Undo, words::UNDO, Try::Undo).enabled_if(!game.moves().is_empty()),
        Control::icon(Icon::Redo, words::REDO, Try::Redo).enabled_if(game.next_move().is_some()),
    ];
    let played = (sandbox.played()).map(|direction| Played {
        direction,
        is_autoplay: false,
    });
    let mut blocks = vec![buttons(steps)];
    match game.board().is_over() {
        true => blocks.push(comment(words::GAME_OVER, words::TRYING_OVER, Tone::Bad)),
        false => blocks.extend(ranked_moves(&evaluation, question, played)),
    }
    let below = screens.iter().nth_back(1);
    if below.is_some_and(|&(screen, _)| games.contains(screen)) {
        blocks.push(button(words::TRYING_RETURN, Navigate::Back));
    }
    blocks.push(Block::Note(words::TRYING_NOTE));
    let moves = game.moves().len();
    study(words::TRYING, words::moves_tried(moves), blocks)
}
