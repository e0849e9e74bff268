//! The choice of a size and rules for a new game.

use crate::{
    game::{
        app::{Navigate, RulesForm, Screen},
        history::NewGame,
        screens::parts::{buttons, choice, group, sheet, sides},
        ui::{Block, Control, Page},
    },
    rules::{
        Rules, Size,
        setup::{OPENING_TILES, PERCENT_FOURS},
    },
    text::{Phrase, games, words},
};

const PICTURED: [(usize, usize); 7] = [(2, 4), (3, 3), (3, 4), (4, 4), (5, 5), (6, 6), (8, 8)];
/// The picture of all other sizes, until one is chosen.
const OTHER: Size = Size::new(5, 3).unwrap();

fn show(form: RulesForm) -> Navigate {
    Navigate::Change(Screen::Rules(form))
}

pub fn page(form: RulesForm) -> Page {
    let rules = form.rules;
    let mut blocks = sizes(form);
    blocks.extend([
        Block::NextColumn,
        Block::Text(words::rules_goal(Phrase::verbatim(rules.size.goal()))),
        buttons([Control::new(words::START_GAME, NewGame::By(rules)).primary()]),
        Block::Note(words::RULES_NOTE),
    ]);
    let advanced = |rules: Rules| {
        show(RulesForm {
            rules,
            is_advanced: true,
            ..form
        })
    };
    // A rule that is not the usual one is never out of sight.
    if form.is_advanced
        || rules
            != (Rules {
                size: rules.size,
                ..Rules::default()
            })
    {
        let openings = OPENING_TILES.map(|count| (count, count.into()));
        let odds = PERCENT_FOURS.map(|percent| (percent, words::one_in(100 / percent)));
        blocks.extend([
            choice(
                words::RULE_OPENING_TILES,
                openings,
                rules.opening_tiles,
                |opening_tiles| {
                    advanced(Rules {
                        opening_tiles,
                        ..rules
                    })
                },
            ),
            choice(words::RULE_FOURS, odds, rules.fours, |fours| {
                advanced(Rules { fours, ..rules })
            }),
        ]);
    } else {
        blocks.push(buttons([Control::new(
            words::RULES_ADVANCED,
            advanced(rules),
        )
        .quiet()]));
    }
    sheet(words::SIZE_AND_RULES, blocks)
}

fn sizes(form: RulesForm) -> Vec<Block> {
    let (rules, chosen) = (form.rules, form.rules.size);
    let has_sides = form.has_sides || !PICTURED.contains(&(chosen.rows(), chosen.columns()));
    let choose = |size: Size, has_sides: bool| {
        show(RulesForm {
            rules: Rules { size, ..rules },
            has_sides,
            ..form
        })
    };
    let option = |label: Phrase, size: Size, is_other: bool| Control {
        picture: Some(size),
        ..Control::new(label, choose(size, is_other))
            .chosen_if((size, is_other) == (chosen, has_sides))
    };
    let pictured = PICTURED
        .into_iter()
        .filter_map(|(rows, columns)| Size::new(rows, columns));
    let other = option(
        words::SIZE_OTHER,
        if has_sides { chosen } else { OTHER },
        true,
    );
    let options = pictured.map(|size| option(games::board_size(size), size, false));

    let mut blocks = vec![group(words::RULE_SIZE, options.chain([other]))];
    if has_sides {
        blocks.extend(sides(chosen, |size| choose(size, true)));
    }
    blocks
}
