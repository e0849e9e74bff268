//! An endgame, played to its end with each move judged. Like a puzzle, it is no game.

use bevy::prelude::*;

use super::{
    evaluation::Evaluation,
    notes::Notes,
    sandbox::{Sandbox, Try},
};
use crate::{
    coach::{Accuracy, Drill, Question, RankedMove, Ranking},
    game::{
        app::{
            AfterIntent, Awake, IntentSystems, Mode, Navigate, Screen, Seeds, WallClock, is_closed,
        },
        autosave::Autosave,
        turn::BoardChange,
    },
    rules::{Board, Rules},
    storage::Notebook,
    text::review::accuracy_percent,
};

pub fn plugin(app: &mut App) {
    let is_left = resource_exists::<Drilling>.and_then(is_closed(Screen::Drill));
    let close = |mut commands: Commands| commands.remove_resource::<Drilling>();
    app.add_observer(start)
        .add_observer(play.run_if(in_state(Mode::Drill)))
        .add_systems(
            AfterIntent,
            close.run_if(is_left).in_set(IntentSystems::Follow),
        );
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct StartDrill(pub Drill);

/// Exists while its screen is open. Play never waits for the coach, which judges the moves in turn.
#[derive(Resource)]
pub struct Drilling {
    pub drill: Drill,
    pub accuracy: Accuracy,
    /// The last move that was judged.
    pub verdict: Option<(Ranking, RankedMove)>,
    /// The board of the last move that was not sound.
    pub last_mistake: Option<Question>,
    sandbox: Sandbox,
    judged: usize,
}

impl Drilling {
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

fn start(event: On<StartDrill>, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    let question = Question {
        board: event.0.board(),
        fours: Rules::default().fours,
        target: Some(event.0.target()),
    };
    commands.insert_resource(Drilling {
        drill: event.0,
        accuracy: Accuracy::default(),
        verdict: None,
        last_mistake: None,
        sandbox: Sandbox::new(question, &mut seeds),
        judged: 0,
    });
    commands.trigger(Navigate::Open(Screen::Drill));
}

fn play(
    event: On<Try>,
    mut drilling: ResMut<Drilling>,
    mut evaluation: ResMut<Evaluation>,
    mut changes: MessageWriter<BoardChange>,
) {
    if let (Try::Move(direction), false) = (*event, drilling.has_ended()) {
        evaluation.failed = None;
        changes.write(drilling.sandbox.play(direction));
    }
}

pub fn judge_move(
    mut drilling: If<ResMut<Drilling>>,
    (evaluation, clock): (Res<Evaluation>, Res<WallClock>),
    (mut notes, mut autosave): (ResMut<Notes>, ResMut<Autosave>),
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
            .then_some(question)
            .or(drilling.last_mistake);
        drilling.judged += 1;
        awake.stay();
        if drilling.question().is_none()
            && drilling.drill.is_won(&drilling.board())
            && let Some(percent) = drilling.accuracy.so_far().map(accuracy_percent)
        {
            notes.add(
                Notebook::of_drill(drilling.drill, percent, clock.now()),
                &mut autosave,
            );
        }
    }
}
