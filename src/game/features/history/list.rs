//! The screen that lists the games.
//!
//! There may be thousands, so only the rows near the view are on the page, and empty room stands in for the rest.

use super::game::GameScreen;
use crate::{
    game::{
        features::{
            menu::MENU,
            saved_games::{GAME_FILES, GameCards, GameList, ListsGames},
        },
        prelude::*,
    },
    storage::{
        ListedGame, Order,
        listing::{Row, to_csv},
    },
};

/// The rows on the page change by this many at a time, so most scrolling draws nothing.
const ROWS_A_STEP: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_screen::<HistoryScreen, _>(page)
        .add_observer(save_list)
        .add_systems(Update, follow_scrolling.in_set(FrameSystems::Measure));
    MENU.fill(app, 50, |_| {
        let screen = HistoryScreen {
            order: Order::Date,
            first_row: 0,
        };
        let open = link(words::HISTORY, screen).with_icon(Icon::Clock);
        Some(ListItem::new(open, words::MENU_HISTORY))
    });
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(ListsGames)]
struct HistoryScreen {
    order: Order,
    /// The index of the first row of games that is on the page.
    first_row: usize,
}

/// Saves the list of games as CSV.
#[derive(Event, Clone, Debug, PartialEq)]
struct SaveList;

/// The screen keeps its place in the list, so that it has the right rows when the player comes back to it.
fn follow_scrolling(
    mut screen: Single<&mut HistoryScreen, With<TopScreen>>,
    scroll: Res<ScrollState>,
) {
    let top_row = (scroll.offset / CARD_ROW_PITCH) as usize;
    screen.first_row = (top_row / ROWS_A_STEP).saturating_sub(1) * ROWS_A_STEP;
}

fn page(
    world: &World,
    screen: Single<&HistoryScreen>,
    games: GameCards,
    layout: Res<Layout>,
) -> Page {
    let (order, first_row, total) = (screen.order, screen.first_row, games.list.len());
    let files = GAME_FILES.entries(world);
    if total == 0 {
        return sheet(
            words::HISTORY,
            [buttons(files), Block::Text(words::HISTORY_EMPTY)],
        );
    }
    let across = if layout.has_two_columns() { 2 } else { 1 };
    let rows = total.div_ceil(across);
    let shown = (layout.window.y / CARD_ROW_PITCH) as usize + 3 * ROWS_A_STEP;
    let first = first_row.min(rows.saturating_sub(shown));
    let end = rows.min(first + shown);
    let entry = |game: &ListedGame| {
        let card = games.card(game);
        let join = |first, next| Phrase::from(words::CardLines { first, next });
        let first_line = join(card.title.clone(), card.badge.0.clone());
        let label = card.lines.iter().cloned().fold(first_line, join);
        let control = Some(link(label, GameScreen(game.id)));
        Card { control, ..card }
    };
    let row = |row: usize| {
        let games =
            (row * across..(row + 1) * across).filter_map(|place| games.list.at(order, place));
        Block::CardRow {
            cards: games.map(entry).collect(),
            across,
        }
    };
    let orders = [
        (Order::Date, words::BY_DATE),
        (Order::Score, words::BY_SCORE),
    ];
    let top = [
        buttons(files.chain([Control::new(words::SAVE_LIST, SaveList)])),
        choice(words::game_count(total), orders, order, |order| {
            Revise(HistoryScreen { order, first_row })
        }),
        Block::UnseenRows(first),
    ];
    let page = sheet(words::HISTORY, top).and((first..end).map(row));
    page.and([Block::UnseenRows(rows - end)])
}

fn save_list(_: On<SaveList>, list: Res<GameList>, clock: Res<WallClock>, mut commands: Commands) {
    let rows = list
        .iter()
        .map(|game| Row::new(game.id, &game.summary, clock.0.as_ref()));
    commands.trigger(Transfer::SaveFile {
        name: format!("twenty48-games-{}.csv", clock.today()),
        text: to_csv(rows),
    });
}
