//! Starts or resumes a day's game, marks it once its day has passed, and shares its result.

use chrono::{NaiveDate, NaiveTime};

use crate::{
    game::{
        features::{
            saved_games::{GameList, Resume, Source, StartGame},
            saving::{Autosave, CurrentSave, KnownBests},
        },
        prelude::*,
    },
    record::daily,
    storage::{Attempt, Daily, DailyResult, ListedGame},
};

pub fn plugin(app: &mut App) {
    app.add_observer(play_daily)
        .add_observer(share_result)
        .add_systems(Update, wake_at_midnight.in_set(FrameSystems::Measure))
        .add_systems(
            AfterIntent,
            mark_if_late
                .after(IntentSystems::States)
                .before(IntentSystems::React),
        );
    STATUS_LINE.fill(app, 60, status_line);
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum PlayDaily {
    Today,
    On(NaiveDate),
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct ShareDailyResult(pub NaiveDate);

/// The game that stands for a date: the first that ended, or else the latest.
pub fn daily_game(list: &GameList, date: NaiveDate) -> Option<&ListedGame> {
    let mut games =
        (list.iter()).filter(|game| game.summary.daily.is_some_and(|daily| daily.date() == date));
    (games.clone().rfind(|game| game.summary.board.is_over())).or_else(|| games.next())
}

fn play_daily(
    event: On<PlayDaily>,
    autosave: Res<Autosave>,
    clock: Res<WallClock>,
    mut list: ResMut<GameList>,
    mut commands: Commands,
) {
    let date = match *event {
        PlayDaily::Today => clock.today(),
        PlayDaily::On(date) => date,
    };
    list.refresh(&autosave);
    if let Some(begun) = daily_game(&list, date) {
        return commands.trigger(Resume(Source::Saved(begun.id)));
    }

    commands.trigger(StartGame {
        record: Record::new(daily::setup(date)),
        day: Some(date),
    });
}

/// Screens show the date and the streak, and an idle game would not draw them again.
fn wake_at_midnight(screens: Res<Screens>, clock: Res<WallClock>, mut awake: ResMut<Awake>) {
    if !screens.is_empty() {
        let since_midnight = clock.local(clock.now()).time() - NaiveTime::MIN;
        awake.wake_within(
            (chrono::TimeDelta::days(1) - since_midnight)
                .to_std()
                .unwrap_or_default(),
        );
    }
}

/// Marks a daily game whose day has passed. It runs before the move is saved, which would otherwise count
/// it for that day.
fn mark_if_late(mut save: ResMut<CurrentSave>, clock: Res<WallClock>, bests: Res<KnownBests>) {
    if let Some(day) = save.daily.filter(|day| day.attempt == Attempt::First)
        && save.has_unsent_change()
        && daily::is_late(day.date(), clock.local(clock.now()))
        && !bests.finished_dailies().contains(&day.date())
    {
        save.edit().daily = Some(Daily::new(day.date(), Attempt::Late));
    }
}

fn share_result(
    event: On<ShareDailyResult>,
    list: Res<GameList>,
    bests: Res<KnownBests>,
    (translator, site): (Res<Translator>, Res<Site>),
    mut commands: Commands,
) {
    let (date, mut caveats) = (event.0, Vec::new());
    let result = match (bests.daily_result(date), daily_game(&list, date)) {
        (Some(first_result), _) => first_result,
        (None, Some(ListedGame { summary, .. })) => {
            caveats.extend(
                summary
                    .daily
                    .and_then(|daily| games::attempt_caveat(daily.attempt)),
            );
            caveats.extend((!summary.board.is_over()).then_some(words::STATUS_UNFINISHED));
            DailyResult::from(summary)
        }
        (None, None) => return,
    };
    let text = Phrase::from(words::DailyResult {
        // Results are compared across languages, so this date has one form in all.
        date: Phrase::verbatim(date),
        points: words::points(result.score),
        tile: Phrase::verbatim(result.tile),
        moves: result.moves,
        streak: daily::streak(&bests.finished_dailies(), date),
    });
    let text = match compose::list(games::help_received(result.marks, false).chain(caveats)) {
        Some(caveats) => words::WithCaveats { text, caveats }.into(),
        None => text,
    };
    // The first result stands even when its game has gone on, and then that board is not its own.
    let game = daily_game(&list, date).filter(|game| game.summary.score == result.score);
    let picture = game.map(|game| games::picture(&game.summary.board));
    let lines = [translator.say(&text)]
        .into_iter()
        .chain(picture)
        .chain(site.0.clone());
    commands.trigger(Transfer::Share(Vec::from_iter(lines).join("\n")));
}

fn status_line(world: &World) -> Option<Phrase> {
    let save = world.resource::<CurrentSave>();
    let daily = save.daily?;
    Some(match daily.attempt {
        Attempt::First => compose::and_then(
            words::daily_line(dates::date(daily.date())),
            words::goal_line(Phrase::verbatim(save.goal)),
        ),
        Attempt::Repeat => words::DAILY_LINE_REPEAT,
        Attempt::Late => words::DAILY_LINE_LATE,
    })
}
