//! Opens the analysis, has the coach review its game, and goes from one of the review's moments to the next.

use super::replay::{Replay, ReplayControl};
use crate::{
    coach::{
        Moment, Review,
        worker::{Job, Reply},
    },
    game::{
        features::{
            saved_games::{GameLookup, Source, THIS_GAME},
            saving::{Autosave, CurrentSave},
            study::{
                Asker, BorrowsBoard, CoachLink, CoachReply, CoachSystems, Marking, Notes, Studied,
                reply_to,
            },
        },
        prelude::*,
    },
    storage::{Notebook, Summary},
};

const ASKER: Asker = Asker("review");

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_observer(control)
        .add_observer(|_: On<Remove, Reviewing>, mut link: ResMut<CoachLink>| link.cancel(ASKER))
        .add_systems(PreUpdate, take_review.in_set(CoachSystems::ReadReplies));
    THIS_GAME.fill(app, 10, |world| {
        Some(analyse_current(world.resource()).primary())
    });
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Analyse(pub Source);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum AnalysisControl {
    PreviousMoment,
    NextMoment,
    /// Goes to the review's first moment, unless the player has left the last board meanwhile.
    ToFirstMoment,
    StartReview,
    StopReview,
}

/// The review of the game on the analysis screen.
#[derive(Component)]
#[require(BorrowsBoard(studied))]
pub struct Reviewing {
    pub review: Option<Review>,
    /// The share of the review that is done, while it is under way.
    pub progress: Option<f32>,
    code: String,
    /// The game's summary, if it is one of the player's saved games.
    summary: Option<Summary>,
}

impl Reviewing {
    pub fn moments(&self) -> impl Iterator<Item = &Moment> {
        self.review.iter().flat_map(|review| &review.moments)
    }

    /// Whether the move with this index would be a mistake, had autoplay not made it.
    pub fn is_autoplay(&self, index: usize) -> bool {
        (self.review.as_ref()).is_some_and(|review| review.autoplayed.binary_search(&index).is_ok())
    }

    pub fn moment_before(&self, position: usize) -> Option<usize> {
        (self.moments().map(|moment| moment.index))
            .filter(|&index| index < position)
            .max()
    }

    pub fn moment_after(&self, position: usize) -> Option<usize> {
        (self.moments().map(|moment| moment.index))
            .filter(|&index| index > position)
            .min()
    }
}

fn open(event: On<Analyse>, mut lookup: GameLookup, notes: Res<Notes>, mut commands: Commands) {
    let source = event.0;
    let Some(record) = lookup.record(source) else {
        return;
    };
    let (code, seed) = (record.to_code(), record.game.setup().seed);
    let review = (notes
        .latest_review(&code)
        .filter(|review| !review.lacks_files))
    .cloned();
    let reviewing = Reviewing {
        review,
        progress: None,
        code,
        summary: lookup.summary(source),
    };
    // Closing the analysis of the game in play leads to that game, and not back to the menu.
    if source == Source::Current {
        commands.trigger(Navigate::ToBoard);
    }
    commands.spawn((Replay::new(record, source), reviewing));
    // Someone else's game is for watching first.
    if source == Source::Received {
        commands.trigger(ReplayControl::PlayOrPause);
        let seen = Notebook::of_seen_tiles(seed, lookup.clock.now());
        lookup.autosave.queue_notes(seen);
    }
    commands.trigger(AnalysisControl::StartReview);
    commands.trigger(AnalysisControl::ToFirstMoment);
}

fn control(
    control: On<AnalysisControl>,
    replay: Single<&Replay>,
    mut reviewing: Single<&mut Reviewing>,
    mut link: ResMut<CoachLink>,
    mut commands: Commands,
) {
    let destination = match *control {
        AnalysisControl::PreviousMoment => reviewing.moment_before(replay.position()),
        AnalysisControl::NextMoment => reviewing.moment_after(replay.position()),
        AnalysisControl::ToFirstMoment => (reviewing.moments().next())
            .filter(|_| replay.is_at_end())
            .map(|moment| moment.index),
        AnalysisControl::StartReview if reviewing.review.is_some() => {
            return link.cancel(ASKER);
        }
        AnalysisControl::StartReview => {
            let code = reviewing.code.clone();
            reviewing.progress = Some(0.0);
            return link.ask(ASKER, Job::Review { code });
        }
        AnalysisControl::StopReview => {
            reviewing.progress = None;
            return link.cancel(ASKER);
        }
    };
    if let Some(index) = destination {
        commands.trigger(ReplayControl::Seek(index));
    }
}

fn take_review(
    mut replies: MessageReader<CoachReply>,
    reviewing: Option<Single<&mut Reviewing>>,
    (mut notes, mut autosave): (ResMut<Notes>, ResMut<Autosave>),
    mut commands: Commands,
) {
    let (Some(reply), Some(mut reviewing)) = (reply_to(ASKER, &mut replies), reviewing) else {
        return;
    };
    reviewing.progress = None;
    match reply {
        Reply::Progress(share) => reviewing.progress = Some(*share),
        Reply::Review(review) => {
            notes.keep_review(&reviewing.code, reviewing.summary, review, &mut autosave);
            reviewing.review = Some(review.clone());
            commands.queue(Intent::from(AnalysisControl::ToFirstMoment));
        }
        _failed => {}
    }
}

/// The button that analyses the game in play.
pub fn analyse_current(save: &CurrentSave) -> Control {
    Control::new(words::ANALYSE, Analyse(Source::Current)).enabled_if(save.played > 0)
}

fn studied(world: &World, screen: Entity) -> Option<Studied> {
    let (replay, reviewing) = (
        world.get::<Replay>(screen)?,
        world.get::<Reviewing>(screen)?,
    );
    let marking = match replay.record.game.next_move() {
        Some(played) if reviewing.is_autoplay(replay.position()) => Marking::Approved(played),
        played => Marking::Compared(played),
    };
    let question = replay.question().filter(|_| !replay.is_playing);
    Some(Studied {
        board: replay.record.game.board(),
        question,
        marking,
        is_task: false,
    })
}
