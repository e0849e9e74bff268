//! The options that make up a set of rules.

use super::parts::choice;
use crate::{
    game::{
        navigation::{Navigate, Screen},
        ui::Block,
    },
    rules::{
        Rules,
        board::SIZES,
        setup::{OPENING_TILES, PERCENT_FOURS},
    },
    text::words,
};

/// Each option changes to the screen that `screen` gives for the changed rules.
pub fn rule_choices(rules: Rules, screen: impl Fn(Rules) -> Screen) -> [Block; 3] {
    let show = |rules: Rules| Navigate::Change(screen(rules));
    let sizes = SIZES.map(|size| (size as u8, words::BoardSize { size }.into()));
    let openings = OPENING_TILES.map(|count| (count, count.into()));
    let odds = PERCENT_FOURS.map(|percent| {
        (
            percent,
            words::OneIn {
                count: 100 / percent,
            }
            .into(),
        )
    });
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
