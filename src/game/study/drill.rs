//! An endgame, played to its end with each move judged. Like a puzzle, it is no game.

use bevy::prelude::*;

use super::{
    desk::Desk,
    evaluation::Evaluation,
    sandbox::{Sandbox, Try},
};
use crate::{
    coach::{Accuracy, Drill, Question, RankedMove, Ranking},
    game::{
        app::{AfterIntent, Awake, IntentSystems, Mode, Navigate, Screen, Seeds, is_closed},
        turn::BoardChange,
    },
    record::Record,
    rules::{Board, Direction, Rules},
    storage::{Notebook, Work, WorkKind},
    text::review::accuracy_percent,
};

pub fn plugin(app: &mut App) {
    let is_left = resource_exists::<Drilling>.and_then(is_closed(Screen::Drill));
    let close = |mut commands: Commands| commands.remove_resource::<Drilling>();
    app.add_observer(start)
        .add_observer(restart)
        .add_observer(show_last_mistake)
        .add_observer(play.run_if(in_state(Mode::Drill)))
        .add_systems(
            AfterIntent,
            close.run_if(is_left).in_set(IntentSystems::Follow),
        );
}

/// A drill that was left unfinished goes on.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct StartDrill(pub Drill);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct RestartDrill;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShowLastMistake;

/// Exists while its screen is open. Play never waits for the coach, which judges the moves in turn.
#[derive(Resource)]
pub struct Drilling {
    pub drill: Drill,
    pub accuracy: Accuracy,
    /// The last move that was judged.
    pub verdict: Option<(Ranking, RankedMove)>,
    /// The last move that was not sound, and its board.
    pub last_mistake: Option<(Question, Direction)>,
    sandbox: Sandbox,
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
    fn kept(drill: Drill, seeds: &mut Seeds, desk: &mut Desk) -> Option<Self> {
        let Work::Drill {
            code,
            judged,
            accuracy,
        } = desk.read(WorkKind::Drill(drill))?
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

    fn keep(&self, desk: &mut Desk) {
        let code = Record::from(self.sandbox.game.clone()).to_code();
        let (judged, accuracy) = (self.judged, self.accuracy);
        desk.keep(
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

fn start(event: On<StartDrill>, mut seeds: ResMut<Seeds>, mut desk: Desk, mut commands: Commands) {
    let kept = Drilling::kept(event.0, &mut seeds, &mut desk);
    commands.insert_resource(kept.unwrap_or_else(|| Drilling::new(event.0, &mut seeds)));
    commands.trigger(Navigate::Open(Screen::Drill));
}

fn restart(
    _: On<RestartDrill>,
    mut drilling: If<ResMut<Drilling>>,
    mut seeds: ResMut<Seeds>,
    mut desk: Desk,
) {
    **drilling = Drilling::new(drilling.drill, &mut seeds);
    drilling.keep(&mut desk);
}

fn show_last_mistake(
    _: On<ShowLastMistake>,
    drilling: If<Res<Drilling>>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    if let Some((question, played)) = drilling.last_mistake {
        commands.insert_resource(Sandbox::new(question, &mut seeds).with_played(played));
        commands.trigger(Navigate::Open(Screen::Trying));
    }
}

fn play(
    event: On<Try>,
    mut drilling: ResMut<Drilling>,
    (mut evaluation, mut desk): (ResMut<Evaluation>, Desk),
    mut changes: MessageWriter<BoardChange>,
) {
    if let (Try::Move(direction), false) = (*event, drilling.has_ended()) {
        evaluation.failed = None;
        changes.write(drilling.sandbox.play(direction));
        drilling.keep(&mut desk);
    }
}

pub fn judge_move(
    mut drilling: If<ResMut<Drilling>>,
    evaluation: Res<Evaluation>,
    mut desk: Desk,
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
        drilling.keep(&mut desk);
        awake.stay();
        if drilling.question().is_none()
            && drilling.drill.is_won(&drilling.board())
            && let Some(percent) = drilling.accuracy.so_far().map(accuracy_percent)
        {
            desk.note(|_, now| Notebook::of_drill(drilling.drill, percent, now));
        }
    }
}
