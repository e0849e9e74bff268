//! The panels that take the toolbar's place after a win, and at the end of a game.

use super::ending::result;
use crate::{
    game::{
        features::{
            daily::DailyScreen,
            menu::MenuScreen,
            saved_games::Source,
            saving::CurrentSave,
            sharing::ShareScreen,
            toolbar::{menu_button, new_game_button, undo_button},
        },
        prelude::*,
    },
    rules::line::short_tile,
};

pub fn plugin(app: &mut App) {
    Panels::add(app, 20, "WonAndOver", |world| {
        let tile = world.resource::<CurrentSave>().peak.tile;
        world
            .get_resource::<Celebration>()
            .and_then(|_| over(world, you_made(tile), words::GAME_OVER, true))
    });
    Panels::add(app, 30, "Over", |world| {
        over(
            world,
            words::GAME_OVER,
            words::move_count(world.resource::<CurrentSave>().played),
            false,
        )
    });
    Panels::add(app, 40, "Won", won);
}

fn won(world: &World) -> Option<Page> {
    let tile = world
        .get_resource::<Celebration>()
        .filter(|win| win.has_landed)?
        .tile;
    let save = world.resource::<CurrentSave>();
    let time = save.timing.and_then(|timing| timing.splits.of(tile));
    let aside = time.map_or(words::move_count(save.played), games::duration);
    let keep_going = Control::new(words::KEEP_GOING, KeepGoing);
    let share = Control::icon(
        Icon::Share,
        words::SHARE,
        Open(ShareScreen(Source::Current)),
    );
    Some(
        panel(
            you_made(tile),
            aside,
            true,
            keep_going,
            [share, menu_button()],
        )
        .on_back(KeepGoing),
    )
}

/// The panel of a game that is over, or `None` if the game goes on.
fn over(world: &World, headline: Phrase, aside: Phrase, is_won: bool) -> Option<Page> {
    if *world.resource::<State<GameState>>() != GameState::Over {
        return None;
    }
    let (game, save) = (
        world.resource::<CurrentGame>().game(),
        world.resource::<CurrentSave>(),
    );
    let main = match save.daily {
        Some(daily) => link(words::DAILY_RESULT_BUTTON, DailyScreen(Some(daily.date()))),
        None => new_game_button(),
    };
    let others = [undo_button(game), menu_button()];
    let mut page = panel(headline, aside, is_won, main, others);
    page.blocks.extend(result(world));
    Some(page.on_back(Open(MenuScreen)))
}

fn you_made(tile: u64) -> Phrase {
    let tile = match tile {
        ..100_000 => Phrase::verbatim(tile),
        _ => Phrase::verbatim(short_tile(tile.ilog2() as u8)),
    };
    words::you_win(tile)
}
