//! The menu that reaches everything, and the choice of rules for a new game.

use super::{Facts, Screen, choice, sheet};
use crate::{
    action::{Action, Source, Use},
    coaching::Pace,
    rules::{
        Rules,
        board::SIZES,
        setup::{OPENING_TILES, PERCENT_FOURS},
    },
    widgets::{Block, Control, Icon, Page},
    words,
};

pub fn page(facts: &Facts) -> Page {
    let game = facts.session.game();
    let (rules, has_moves) = (game.setup().rules, !game.moves().is_empty());
    let open = |label: &str, screen: Screen| Control::new(label, Action::Open(screen));
    let this_game = |label: &str, purpose: Use| {
        Control::new(label, Action::Use(Source::Current, purpose)).enabled_if(has_moves)
    };
    let autoplay = |pace: Pace| {
        Control::new(pace.name(), Action::Autoplay(pace)).enabled_if(!game.board().is_over())
    };
    let assisted = false;
    sheet(
        words::MENU,
        [
            Block::Buttons(vec![
                open(words::HELP, Screen::Help).with_icon(Icon::Help),
                open(words::SETTINGS, Screen::Settings).with_icon(Icon::Settings),
            ]),
            Block::Choice(
                words::MENU_PLAY.into(),
                vec![
                    open(words::SIZE_AND_RULES, Screen::Rules(rules)),
                    open(words::DAILY, Screen::Daily),
                ],
            ),
            Block::Choice(
                words::MENU_THIS_GAME.into(),
                vec![
                    this_game(words::WATCH, Use::Watch),
                    this_game(words::REVIEW, Use::Review),
                    open(words::SHARE, Screen::Share(Source::Current)),
                ],
            ),
            Block::Choice(words::MENU_AUTOPLAY.into(), Pace::ALL.map(autoplay).into()),
            Block::Choice(
                words::MENU_ALL_GAMES.into(),
                vec![
                    open(words::HISTORY, Screen::History { first: 0 }),
                    open(words::STATISTICS, Screen::Statistics { rules, assisted }),
                    open(words::IMPORT, Screen::Import),
                ],
            ),
        ],
    )
}

pub fn rules_page(rules: Rules) -> Page {
    let start = Control::new(words::START_GAME, Action::NewGame(Some(rules))).primary();
    let ending = [
        Block::Note(words::RULES_NOTE.into()),
        Block::Buttons(vec![start]),
    ];
    let choices = rule_choices(rules, Screen::Rules);
    sheet(words::SIZE_AND_RULES, choices.into_iter().chain(ending))
}

/// Each option shows the screen that `screen` gives for the changed rules.
pub fn rule_choices(rules: Rules, screen: impl Fn(Rules) -> Screen) -> [Block; 3] {
    let show = |rules: Rules| Action::Show(screen(rules));
    let sizes = SIZES.map(|size| (size as u8, words::board_size(size)));
    let openings = OPENING_TILES.map(|count| (count, count.to_string()));
    let odds = PERCENT_FOURS.map(|percent| (percent, words::one_in(100 / percent)));
    [
        choice(words::RULE_SIZE, sizes, rules.size, |size| {
            show(Rules { size, ..rules })
        }),
        choice(
            words::RULE_OPENING_TILES,
            openings,
            rules.opening_tiles,
            |opening_tiles| {
                show(Rules {
                    opening_tiles,
                    ..rules
                })
            },
        ),
        choice(words::RULE_FOURS, odds, rules.fours, |fours| {
            show(Rules { fours, ..rules })
        }),
    ]
}
