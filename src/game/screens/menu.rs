//! The menu that reaches everything, and the choice of rules for a new game.

use super::{
    parts::{buttons, group, link, sheet},
    rule_choices::rule_choices,
};
use crate::{
    game::{
        advice::{Pace, StartAutoplay},
        history::NewGame,
        navigation::{Screen, Source},
        study::Analyse,
        turn::CurrentGame,
        ui::{Block, Control, Icon, Page},
    },
    rules::Rules,
    text::{Phrase, words},
};

pub fn page(current: &CurrentGame) -> Page {
    let game = current.game();
    let (rules, has_moves) = (game.setup().rules, !game.moves().is_empty());
    let autoplay = |pace| {
        Control::new(pace_name(pace), StartAutoplay(pace)).enabled_if(!game.board().is_over())
    };
    let this_game = [
        Control::new(words::ANALYSE, Analyse(Source::Current)).enabled_if(has_moves),
        link(words::SHARE, Screen::Share(Source::Current)),
    ];
    let learn = [
        link(words::PUZZLES, Screen::Puzzles),
        link(words::PROGRESS, Screen::Progress { assisted: false }),
        link(words::EDITOR, Screen::Editor),
    ];
    let all_games = [
        link(words::HISTORY, Screen::History { first: 0 }),
        link(
            words::STATISTICS,
            Screen::Statistics {
                rules,
                assisted: false,
            },
        ),
        link(words::IMPORT, Screen::Import),
        link(words::BACKUP, Screen::Backup),
    ];
    sheet(
        words::MENU,
        [
            buttons([
                link(words::HELP, Screen::Help).with_icon(Icon::Help),
                link(words::SETTINGS, Screen::Settings).with_icon(Icon::Settings),
            ]),
            group(
                words::MENU_PLAY,
                [
                    link(words::SIZE_AND_RULES, Screen::Rules(rules)),
                    link(words::DAILY, Screen::Daily),
                ],
            ),
            group(words::MENU_THIS_GAME, this_game),
            group(words::MENU_LEARN, learn),
            group(words::MENU_AUTOPLAY, Pace::ALL.map(autoplay)),
            group(words::MENU_ALL_GAMES, all_games),
        ],
    )
}

pub fn rules_page(rules: Rules) -> Page {
    let start = Control::new(words::START_GAME, NewGame::By(rules)).primary();
    let ending = [Block::Note(words::RULES_NOTE), buttons([start])];
    sheet(
        words::SIZE_AND_RULES,
        rule_choices(rules, Screen::Rules).into_iter().chain(ending),
    )
}

pub fn pace_name(pace: Pace) -> Phrase {
    match pace {
        Pace::Slow => words::PACE_SLOW,
        Pace::Brisk => words::PACE_BRISK,
        Pace::Fast => words::PACE_FAST,
        Pace::Fastest => words::PACE_FASTEST,
    }
}
