//! The saved games as a table, for spreadsheets and scripts. It is never translated.

use std::cmp::Reverse;

use chrono::Timelike;
use serde_json::{Value, json};

use super::{
    chunks::game_ids,
    draft::Draft,
    saved_game::{GameId, Summary},
};
use crate::{
    rules::line::tile_value,
    storage::store::{Clock, ReadError, Store, StoreError},
};

pub const COLUMNS: [&str; 17] = [
    "id",
    "started",
    "size",
    "score",
    "largest_tile",
    "moves",
    "status",
    "won",
    "assisted",
    "updated",
    "time_ms",
    "daily",
    "seed",
    "opening_tiles",
    "fours",
    "board",
    "kind",
];

/// A value for each of [`COLUMNS`].
pub struct Row(pub [Value; COLUMNS.len()]);

impl Row {
    pub fn new(id: GameId, game: &Summary, clock: &dyn Clock) -> Self {
        let time = |moment| {
            clock
                .local(moment)
                .with_nanosecond(0)
                .map(|at| at.to_string())
        };
        let rules = game.setup.rules;
        Self([
            json!(id.to_string()),
            json!(time(game.started)),
            json!(format!("{}x{}", rules.size.rows(), rules.size.columns())),
            json!(game.score),
            json!(tile_value(game.board.highest())),
            json!(game.played),
            json!(if game.board.is_over() {
                "over"
            } else {
                "playing"
            }),
            json!(game.is_won()),
            json!(game.is_assisted()),
            json!(time(game.updated)),
            json!(game.timing.map(|timing| timing.played)),
            json!(game.daily.map(|daily| daily.date().to_string())),
            json!(game.setup.seed.to_string()),
            json!(rules.opening_tiles),
            json!(rules.fours),
            json!(game.board.to_string()),
            json!(game.kind()),
        ])
    }

    pub fn cells(&self) -> [String; COLUMNS.len()] {
        self.0.each_ref().map(|value| match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        })
    }
}

/// No cell can hold a comma, a quotation mark or a line end, so none is quoted.
pub fn to_csv(rows: impl IntoIterator<Item = Row>) -> String {
    let lines = rows.into_iter().map(|row| row.cells().join(",") + "\n");
    COLUMNS.join(",") + "\n" + &String::from_iter(lines)
}

pub type StoredGame = (GameId, Result<Summary, ReadError>);

/// Every game with a move in it, the latest first. Each is played through, so that damage shows. It changes
/// nothing in the store.
pub fn stored_games(store: &dyn Store) -> Result<Vec<StoredGame>, StoreError> {
    let _lock = store.lock();
    let checked = |draft: Draft| draft.replay().map(|_| draft.summary);
    let read = |id| (id, Draft::read(store, id).and_then(checked));
    let mut games = Vec::from_iter(game_ids(store)?.into_iter().map(read));
    games.retain(|(_, game)| !game.as_ref().is_ok_and(|game| game.length == 0));
    games.sort_by_key(|(id, game)| (Reverse(game.as_ref().ok().map(|game| game.updated)), *id));
    Ok(games)
}
