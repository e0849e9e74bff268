//! The screen for choosing a new game's size and rules.

#[cfg(test)]
mod tests;

use crate::{
    game::{features::menu::MENU, prelude::*},
    rules::setup::{OPENING_TILES, PERCENT_FOURS},
};

const PICTURED: [(usize, usize); 7] = [(2, 4), (3, 3), (3, 4), (4, 4), (5, 5), (6, 6), (8, 8)];
/// The picture of all other sizes, until one is chosen.
const OTHER: Size = Size::new(5, 3).unwrap();

pub fn plugin(app: &mut App) {
    app.add_screen::<RulesForm, _>(page);
    MENU.fill(app, 20, |world| {
        let rules = world.resource::<CurrentGame>().game().setup().rules;
        let open = link(words::SIZE_AND_RULES, RulesForm { rules, ..default() });
        Some(ListItem::new(open.with_icon(Icon::Grid), words::MENU_RULES))
    });
    #[cfg(test)]
    tests::join_tour(app);
}

/// The screen, with the choices that have been made on it so far.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
struct RulesForm {
    rules: Rules,
    /// Rows and columns are chosen one by one.
    has_sides: bool,
    is_advanced: bool,
}

fn page(screen: Single<&RulesForm>) -> Page {
    let (form, rules) = (**screen, screen.rules);
    let mut blocks = sizes(form);
    blocks.extend([
        Block::NextColumn,
        Block::Text(words::rules_goal(Phrase::verbatim(rules.size.goal()))),
        buttons([Control::new(words::START_GAME, NewGame::By(rules)).primary()]),
        Block::Note(words::RULES_NOTE),
    ]);
    let advanced = |change: &dyn Fn(&mut Rules)| {
        let mut form = RulesForm {
            is_advanced: true,
            ..form
        };
        change(&mut form.rules);
        Revise(form)
    };
    // A rule that is not the usual one is never out of sight.
    let size = rules.size;
    if form.is_advanced || rules != (Rules { size, ..default() }) {
        let openings = OPENING_TILES.map(|count| (count, count.into()));
        let odds = PERCENT_FOURS.map(|percent| (percent, words::one_in(100 / percent)));
        let open_with = |count| advanced(&|rules| rules.opening_tiles = count);
        let with_fours = |percent| advanced(&|rules| rules.fours = percent);
        let opening = rules.opening_tiles;
        blocks.extend([
            choice(words::RULE_OPENING_TILES, openings, opening, open_with),
            choice(words::RULE_FOURS, odds, rules.fours, with_fours),
        ]);
    } else {
        let show = Control::new(words::RULES_ADVANCED, advanced(&|_| {}));
        blocks.push(buttons([show.quiet()]));
    }
    sheet(words::SIZE_AND_RULES, blocks)
}

fn sizes(form: RulesForm) -> Vec<Block> {
    let (rules, chosen) = (form.rules, form.rules.size);
    let has_sides = form.has_sides || !PICTURED.contains(&(chosen.rows(), chosen.columns()));
    let choose = |size: Size, has_sides: bool| {
        Revise(RulesForm {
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
    let pictured = (PICTURED.iter()).filter_map(|&(rows, columns)| Size::new(rows, columns));
    let other = if has_sides { chosen } else { OTHER };
    let other = option(words::SIZE_OTHER, other, true);
    let options = pictured.map(|size| option(games::board_size(size), size, false));

    let mut blocks = vec![group(words::RULE_SIZE, options.chain([other]))];
    if has_sides {
        blocks.extend(sides(chosen, |size| choose(size, true)));
    }
    blocks
}
