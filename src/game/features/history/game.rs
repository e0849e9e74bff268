//! The screen of one saved game, and deleting it.

use crate::{
    game::{
        features::{
            analysis::Analyse,
            saved_games::{BackToList, GameCards, GameList, Resume, Source, reply, splits},
            saving::{Autosave, CurrentSave, KnownBests},
            sharing::ShareScreen,
            study::{Notes, ShowsNotes},
        },
        prelude::*,
    },
    record::daily,
    storage::{Attempt, GameId, SavedGame},
};

pub fn plugin(app: &mut App) {
    app.add_screen::<GameScreen, _>(game_page)
        .add_screen::<DeleteScreen, _>(delete_page)
        .add_observer(delete_game);
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(ShowsNotes)]
pub struct GameScreen(pub GameId);

#[derive(Component, Clone, Debug, PartialEq)]
struct DeleteScreen(GameId);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct DeleteGame(pub GameId);

fn game_page(screen: Single<&GameScreen>, games: GameCards, notes: Res<Notes>) -> Page {
    let (id, source) = (screen.0, Source::Saved(screen.0));
    let summary = games.list.find(id).map(|game| game.summary);
    let is_over = summary.is_some_and(|game| game.board.is_over());
    let resume = (!is_over).then(|| Control::new(words::RESUME, Resume(source)).primary());
    let analyse = Control::new(words::ANALYSE, Analyse(source)).primary_if(is_over);
    let delete = link(words::DELETE, DeleteScreen(id)).quiet();
    let timing = summary.and_then(|game| game.timing).unwrap_or_default();
    let replies = summary.iter().flat_map(|game| notes.notebook.replies(game));
    sheet(words::SAVED_GAME, card_of(id, &games))
        .and([Block::NextColumn])
        .and([buttons(resume.into_iter().chain([analyse]))])
        .and([buttons([link(words::SHARE, ShareScreen(source)), delete])])
        .and(splits(words::SPLITS, timing.splits))
        .and(replies.flat_map(reply))
}

/// Delete was on the right of the page before, so a second press there keeps the game.
fn delete_page(screen: Single<&DeleteScreen>, games: GameCards, bests: Res<KnownBests>) -> Page {
    let id = screen.0;
    let answers = [
        Control::new(words::DELETE_CONFIRM, DeleteGame(id)).warning(),
        Control::new(words::DELETE_KEEP, Navigate::Back).primary(),
    ];
    let could_still_count =
        (games.list.find(id).and_then(|game| game.summary.daily)).is_some_and(|day| {
            day.attempt == Attempt::First
                && !daily::is_late(day.date(), games.clock.local(games.clock.now()))
                && !bests.finished_dailies().contains(&day.date())
        });
    let warning = match could_still_count {
        true => compose::and_then(words::DELETE_DAILY, words::DELETE_WARNING),
        false => words::DELETE_WARNING,
    };
    let question = [Block::NextColumn, Block::Text(warning), buttons(answers)];
    sheet(words::DELETE_TITLE, card_of(id, &games)).and(question)
}

fn card_of(id: GameId, games: &GameCards) -> Option<Block> {
    Some(Block::Card(games.card(games.list.find(id)?)))
}

fn delete_game(
    event: On<DeleteGame>,
    autosave: Res<Autosave>,
    current: Res<CurrentGame>,
    (clock, mut seeds): (Res<WallClock>, ResMut<Seeds>),
    mut list: ResMut<GameList>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    match autosave.with(|library| library.delete(event.0).map(|()| library.id_in_play())) {
        Err(error) => notice.problem(words::not_deleted(error)),
        Ok(Some(_still_in_play)) => {}
        Ok(None) => {
            let record = Record::new(seeds.setup(current.game().setup().rules));
            let saved = SavedGame::new(record, clock.now());
            CurrentSave::started(&saved).put_in_play(saved.record.game, &mut commands);
        }
    }

    list.refresh(&autosave);
    commands.trigger(BackToList);
}
