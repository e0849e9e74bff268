//! The result of a game that is over, under its last board. It comes once the last move has played out.

use crate::{
    game::{
        features::{
            analysis::analyse_current,
            daily::ShareDailyResult,
            saved_games::{GameList, Source},
            saving::{Autosave, CurrentSave, KnownBests},
            sharing::{ShareScreen, send_back},
            study::Notes,
        },
        prelude::*,
    },
    record::GameKind,
    storage::{Rank, Statistics},
    text::review,
};

const MOMENT: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    let forget = |mut commands: Commands| commands.remove_resource::<Ending>();
    app.add_observer(show_result.run_if(in_state(GameState::Over)))
        .add_observer(move |_: On<ReplaceGame>, commands: Commands| forget(commands))
        .add_systems(OnExit(GameState::Over), forget)
        .add_systems(
            AfterIntent,
            rank_game
                .run_if(resource_changed::<GameList>)
                .in_set(IntentSystems::React),
        )
        .add_systems(PreUpdate, wait_a_moment.in_set(FrameSystems::Tick));
}

#[derive(Event, Clone, Debug, PartialEq)]
struct ShowResult;

/// A resource that exists while the result is shown.
#[derive(Resource)]
struct Ending {
    rank: Option<Rank>,
    /// The game's code, under which its review is kept.
    code: String,
}

fn wait_a_moment(
    (screens, state): (Res<Screens>, Res<State<GameState>>),
    (ending, time): (Option<Res<Ending>>, Res<Time<Real>>),
    mut since: Local<Option<Duration>>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let is_waiting = *state == GameState::Over && screens.is_empty() && ending.is_none();
    *since = is_waiting.then(|| since.unwrap_or(time.elapsed()));
    match since.map(|since| MOMENT.checked_sub(time.elapsed() - since)) {
        Some(Some(time_left)) => awake.wake_within(time_left),
        Some(None) => commands.queue(Intent::from(ShowResult)),
        None => {}
    }
}

fn show_result(
    _: On<ShowResult>,
    (current, save, autosave): (Res<CurrentGame>, Res<CurrentSave>, Res<Autosave>),
    (mut list, mut notes): (ResMut<GameList>, ResMut<Notes>),
    mut commands: Commands,
) {
    list.refresh(&autosave);
    let code = save.record(&current).to_code();
    if let Some(game) = list.in_play() {
        notes.review_soon(&code, game.summary);
    }
    commands.insert_resource(Ending { rank: None, code });
}

/// The rank follows the list of games, which a deletion or a restore changes.
fn rank_game(list: Res<GameList>, bests: Res<KnownBests>, mut ending: If<ResMut<Ending>>) {
    let own = (list.in_play().map(|game| game.summary)).filter(|game| game.kind() == GameKind::Own);
    ending.rank = own.map(|game| {
        Statistics::of(&list, &bests, game.setup.rules, game.is_assisted()).rank(game.score)
    });
}

pub fn result(world: &World) -> Option<Block> {
    let ending = world.get_resource::<Ending>()?;
    let save = world.resource::<CurrentSave>();
    let size = games::board_size(save.setup.rules.size);
    let rank = ending.rank.map(|Rank { place, games }| {
        let rank: Phrase = match save.is_assisted() {
            true => words::RankAssisted { place, games }.into(),
            false => words::Rank { place, games }.into(),
        };
        Captioned::new(size, rank).into()
    });
    let time = save
        .timing
        .map(|timing| words::played_for(games::duration(timing.played)));
    let notes = world.resource::<Notes>();
    let review = notes.latest_review(&ending.code);
    let cause = match review {
        Some(review) => compose::sentence(review::headline(review)),
        None if notes.is_stuck => compose::sentence(words::COACH_FAILED),
        None => words::HINT_WAITING,
    };
    let mut analyse = analyse_current(save);
    if review.is_none_or(|review| review.turning_point().is_some()) {
        analyse.label = words::SHOW_CAUSE;
    }
    let rivalry = save
        .target
        .map(|target| games::rivalry(save.score, target.score));
    let share = match (save.target, save.daily) {
        (Some(_), _) => send_back(Source::Current),
        (None, Some(daily)) => Control::new(words::SHARE, ShareDailyResult(daily.date())),
        (None, None) => link(words::SHARE, ShareScreen(Source::Current)),
    };
    Some(Block::Result(GameResult {
        cause,
        facts: rivalry.or_else(|| compose::details(rank.into_iter().chain(time))),
        controls: vec![analyse, share],
    }))
}
