//! What stands beside the board: the toolbar, or the panel for a win or the end.

use bevy::prelude::default;

use super::Facts;
use crate::{
    action::Action,
    turn::GameState,
    widgets::{Block, Control, Page, PageKind},
    words,
};

pub fn page(facts: &Facts) -> Page {
    let new_game = Control::new(words::NEW_GAME, Action::NewGame);
    let moves = words::game_over_detail(words::number(facts.session.game().moves().len() as u64));
    let is_won = facts.celebration.showing;
    match facts.state.get() {
        GameState::Over if is_won => {
            panel(words::YOU_WIN, words::GAME_OVER, vec![new_game.primary()])
        }
        GameState::Over => panel(words::GAME_OVER, &moves, vec![new_game.primary()]),
        GameState::Playing if is_won => {
            let keep_going = Control::new(words::KEEP_GOING, Action::KeepGoing);
            Page {
                on_back: Action::KeepGoing,
                ..panel(words::YOU_WIN, &moves, vec![keep_going.primary(), new_game])
            }
        }
        GameState::Playing => Page {
            blocks: vec![
                Block::Buttons(vec![new_game.primary()]),
                Block::Note(words::CONTROLS_LINE.into()),
            ],
            ..default()
        },
    }
}

/// Enter presses the first button.
fn panel(headline: &str, aside: &str, buttons: Vec<Control>) -> Page {
    Page {
        kind: PageKind::Panel,
        title: headline.into(),
        on_confirm: buttons[0].action.clone(),
        on_back: Action::Nothing,
        blocks: vec![
            Block::Headline(headline.into(), aside.into()),
            Block::Buttons(buttons),
        ],
    }
}
