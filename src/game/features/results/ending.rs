//! The card with the result of a game that is over. It comes once the player has had a moment with the last board.

use crate::{
    game::{
        features::{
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

const MOMENT: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    let forget = |mut commands: Commands| commands.remove_resource::<Ending>();
    app.add_observer(toggle.run_if(in_state(GameState::Over)))
        .add_observer(move |_: On<ReplaceGame>, commands: Commands| forget(commands))
        .add_systems(OnExit(GameState::Over), forget)
        .add_systems(
            AfterIntent,
            rank_game
                .run_if(resource_changed::<GameList>)
                .in_set(IntentSystems::React),
        )
        .add_systems(
            RouteInput,
            claim_tap
                .run_if(no_screen_is_open)
                .in_set(RouteSystems::Claim),
        )
        .add_systems(PreUpdate, wait_a_moment.in_set(FrameSystems::Tick));
}

/// Switches between the result and the last board.
#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleResult;

/// A resource that exists from the card's first showing.
#[derive(Resource)]
struct Ending {
    is_shown: bool,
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
        Some(None) => commands.queue(Intent::from(ToggleResult)),
        None => {}
    }
}

fn toggle(
    _: On<ToggleResult>,
    ending: Option<ResMut<Ending>>,
    (current, save, autosave): (Res<CurrentGame>, Res<CurrentSave>, Res<Autosave>),
    (mut list, mut notes): (ResMut<GameList>, ResMut<Notes>),
    mut commands: Commands,
) {
    if let Some(mut ending) = ending {
        return ending.is_shown ^= true;
    }
    list.refresh(&autosave);
    let code = save.record(&current).to_code();
    if let Some(game) = list.in_play() {
        notes.review_soon(&code, game.summary);
    }
    commands.insert_resource(Ending {
        is_shown: true,
        rank: None,
        code,
    });
}

/// The rank follows the list of games, which a deletion or a restore changes.
fn rank_game(list: Res<GameList>, bests: Res<KnownBests>, mut ending: If<ResMut<Ending>>) {
    let own = (list.in_play().map(|game| game.summary)).filter(|game| game.kind() == GameKind::Own);
    ending.rank = own.map(|game| {
        Statistics::of(&list, &bests, game.setup.rules, game.is_assisted()).rank(game.score)
    });
}

/// A tap on the board switches between the card and the last board.
fn claim_tap(mut routing: Routing) {
    routing.claim(|signal| matches!(signal, Signal::Cell(_)).then(|| ToggleResult.into()));
}

pub fn result_card(world: &World) -> Option<Block> {
    let ending = world
        .get_resource::<Ending>()
        .filter(|ending| ending.is_shown)?;
    let save = world.resource::<CurrentSave>();
    let rank = ending
        .rank
        .map(|Rank { place, games }| match save.is_assisted() {
            true => words::RankAssisted { place, games }.into(),
            false => words::Rank { place, games }.into(),
        });
    let time = save
        .timing
        .map(|timing| words::played_for(games::duration(timing.played)));
    // The cause keeps its line while the coach thinks, so that the buttons do not move.
    let cause = world
        .resource::<Notes>()
        .latest_review(&ending.code)
        .map_or(words::ELLIPSIS, review::headline);
    let rivalry = save
        .target
        .map(|target| games::rivalry(save.score, target.score));
    let share = match (save.target, save.daily) {
        (Some(_), _) => send_back(Source::Current),
        (None, Some(daily)) => Control::new(words::SHARE, ShareDailyResult(daily.date())),
        (None, None) => link(words::SHARE, ShareScreen(Source::Current)),
    };
    let facts = compose::details(rank.into_iter().chain(time));
    Some(Block::Result(ResultCard {
        highest: save.board.highest(),
        is_won: save.is_won(),
        title: words::points(save.score),
        lines: rivalry.into_iter().chain(facts).chain([cause]).collect(),
        controls: vec![
            share.with_icon(Icon::Share),
            Control::icon(Icon::Grid, words::SEE_BOARD, ToggleResult),
        ],
    }))
}
