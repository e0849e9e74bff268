//! A drill that is being played.
//!
//! Play never waits for the coach, which judges the moves in turn, as far behind as it needs to be. The
//! drill is kept in the notebook after every move, so it outlasts Back and a reload.

use crate::{
    coach::{Accuracy, Drill, RankedMove, Ranking},
    game::{
        features::study::{
            BorrowsBoard, CoachSystems, Evaluation, Marking, Sandbox, SavedWork, Studied, Try,
        },
        prelude::*,
    },
    storage::{Notebook, Work, WorkKind},
    text::review::accuracy_percent,
};

pub fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(restart)
        .add_observer(show_last_mistake)
        .add_observer(play)
        .add_systems(RouteInput, claim_input.in_set(RouteSystems::Claim))
        .add_systems(PreUpdate, judge_move.in_set(CoachSystems::UseEvaluation));
}

/// Opens a drill. One that was left unfinished goes on.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct StartDrill(pub Drill);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct RestartDrill;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowLastMistake;

/// The screen of a drill, with its moves and their verdicts.
#[derive(Component)]
#[require(BorrowsBoard(studied))]
pub struct Drilling {
    pub drill: Drill,
    pub accuracy: Accuracy,
    /// The last move that was judged.
    pub verdict: Option<(Ranking, RankedMove)>,
    /// The last move that was not sound, and its board.
    pub last_mistake: Option<(Question, Direction)>,
    sandbox: Sandbox,
    /// The number of moves that have been judged.
    judged: usize,
}

impl Drilling {
    fn new(drill: Drill, seeds: &mut Seeds) -> Self {
        let question = Question {
            board: drill.board(),
            fours: Rules::default().fours,
            target: Some(drill.target()),
        };
        Self {
            drill,
            accuracy: Accuracy::default(),
            verdict: None,
            last_mistake: None,
            sandbox: Sandbox::new(question, seeds),
            judged: 0,
        }
    }

    /// The drill as it was left, unless it had been judged to its end.
    fn kept(drill: Drill, seeds: &mut Seeds, work: &mut SavedWork) -> Option<Self> {
        let Work::Drill {
            code,
            judged,
            accuracy,
        } = work.read(WorkKind::Drill(drill))?
        else {
            return None;
        };
        let mut kept = Self {
            judged,
            accuracy,
            ..Self::new(drill, seeds)
        };
        kept.sandbox.game = Record::from_code(&code).ok()?.game;
        let is_whole =
            kept.sandbox.game.setup().board == Some(drill.board()) && judged <= kept.moves();
        (is_whole && kept.question().is_some()).then_some(kept)
    }

    fn keep(&self, work: &mut SavedWork) {
        let code = Record::from(self.sandbox.game.clone()).to_code();
        let (judged, accuracy) = (self.judged, self.accuracy);
        work.keep(
            WorkKind::Drill(self.drill),
            Work::Drill {
                code,
                judged,
                accuracy,
            },
        );
    }

    pub fn moves(&self) -> usize {
        self.sandbox.game.moves().len()
    }

    pub fn board(&self) -> Board {
        self.sandbox.game.board()
    }

    pub fn has_ended(&self) -> bool {
        self.drill.is_won(&self.board()) || self.board().is_over()
    }

    /// The first board whose move has not been judged, or not been made yet.
    pub fn question(&self) -> Option<Question> {
        let game = &self.sandbox.game;
        let question = Question {
            board: game.position_after(self.judged).board,
            ..self.sandbox.question()
        };
        (self.judged < game.moves().len() || !self.has_ended()).then_some(question)
    }
}

fn start(
    event: On<StartDrill>,
    mut seeds: ResMut<Seeds>,
    mut work: SavedWork,
    mut commands: Commands,
) {
    let kept = Drilling::kept(event.0, &mut seeds, &mut work);
    commands.spawn(kept.unwrap_or_else(|| Drilling::new(event.0, &mut seeds)));
}

fn restart(
    _: On<RestartDrill>,
    mut drilling: Single<&mut Drilling>,
    mut seeds: ResMut<Seeds>,
    mut work: SavedWork,
) {
    **drilling = Drilling::new(drilling.drill, &mut seeds);
    drilling.keep(&mut work);
}

fn show_last_mistake(
    _: On<ShowLastMistake>,
    drilling: Single<&Drilling>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    if let Some((question, played)) = drilling.last_mistake {
        commands.spawn(Sandbox::new(question, &mut seeds).with_played(played));
    }
}

fn play(
    event: On<Try>,
    mut drilling: Single<&mut Drilling, With<TopScreen>>,
    (mut evaluation, mut work): (ResMut<Evaluation>, SavedWork),
    mut changes: MessageWriter<BoardChange>,
) {
    if let (Try::Move(direction), false) = (*event, drilling.has_ended()) {
        evaluation.failed = None;
        changes.write(drilling.sandbox.play(direction));
        drilling.keep(&mut work);
    }
}

fn judge_move(
    mut drilling: Single<&mut Drilling>,
    evaluation: Res<Evaluation>,
    mut work: SavedWork,
    mut awake: ResMut<Awake>,
) {
    let played = drilling.sandbox.game.moves().get(drilling.judged).copied();
    if let (Some(played), Some(question)) = (played, drilling.question())
        && let Some(ranking) = evaluation.ranking(question)
        && let Some(ranked) = ranking.of(played)
    {
        if ranked.chance.is_some() {
            (drilling.accuracy).add(ranked.cost, ranking.0.iter().map(|legal| legal.cost));
        }
        drilling.verdict = Some((ranking.clone(), ranked));
        drilling.last_mistake = (!ranked.grade.is_sound())
            .then_some((question, played))
            .or(drilling.last_mistake);
        drilling.judged += 1;
        drilling.keep(&mut work);
        awake.stay();
        if drilling.question().is_none()
            && drilling.drill.is_won(&drilling.board())
            && let Some(percent) = drilling.accuracy.so_far().map(accuracy_percent)
        {
            work.note(|_, now| Notebook::of_drill(drilling.drill, percent, now));
        }
    }
}

fn claim_input(mut routing: Routing, _: Single<&Drilling, With<TopScreen>>) {
    routing.claim(|signal| Some(Try::Move(signal.direction()?).into()));
}

fn studied(world: &World, screen: Entity) -> Option<Studied> {
    let drilling = world.get::<Drilling>(screen)?;
    Some(Studied {
        board: drilling.board(),
        question: drilling.question(),
        marking: Marking::None,
        is_task: true,
    })
}
