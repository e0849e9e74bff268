//! The choice of rules for a new game.

use crate::{
    game::{
        app::{Navigate, Screen},
        history::NewGame,
        screens::parts::{buttons, choice, sheet},
        ui::{Block, Control, Page},
    },
    rules::{
        Rules,
        board::SIZES,
        setup::{OPENING_TILES, PERCENT_FOURS},
    },
    text::{Phrase, words},
};

pub fn page(rules: Rules, is_advanced: bool) -> Page {
    // A rule that is not the usual one is never out of sight.
    let is_advanced = is_advanced
        || rules
            != Rules {
                size: rules.size,
                ..Rules::default()
            };
    let show = |rules: Rules| Navigate::Change(Screen::Rules { rules, is_advanced });
    let sizes = SIZES.map(|size| (size as u8, words::board_size(size)));
    let tile = Phrase::verbatim(rules.goal());
    let mut blocks = vec![
        choice(words::RULE_SIZE, sizes, rules.size, |size| {
            show(Rules { size, ..rules })
        }),
        Block::Text(words::rules_goal(tile)),
        buttons([Control::new(words::START_GAME, NewGame::By(rules)).primary()]),
        Block::Note(words::RULES_NOTE),
    ];
    if is_advanced {
        let openings = OPENING_TILES.map(|count| (count, count.into()));
        let odds = PERCENT_FOURS.map(|percent| (percent, words::one_in(100 / percent)));
        blocks.extend([
            Block::NextColumn,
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
        ]);
    } else {
        let more = Navigate::Change(Screen::Rules {
            rules,
            is_advanced: true,
        });
        blocks.push(buttons([Control::new(words::RULES_ADVANCED, more).quiet()]));
    }
    sheet(words::SIZE_AND_RULES, blocks)
}
