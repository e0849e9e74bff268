//! What each screen says and offers, as a function from the game's state to a [`Page`].

mod dock;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    action::Action,
    app::{Act, ActSystems, FrameSystems},
    turn::{BestScore, Celebration, GameState, Session},
    view::header::Scoreboard,
    widgets::{Focus, Page, navigate},
    words,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Act,
        (describe_page.run_if(depends_on_page), navigate)
            .chain()
            .in_set(ActSystems::Interpret),
    )
    .add_systems(
        Update,
        (describe_page, describe_scores).in_set(FrameSystems::Describe),
    );
}

/// All that a page may depend on.
#[derive(SystemParam)]
struct Facts<'w> {
    session: Res<'w, Session>,
    state: Res<'w, State<GameState>>,
    celebration: Res<'w, Celebration>,
}

/// An earlier action of this frame may have changed the page.
fn depends_on_page(action: Res<Action>) -> bool {
    !matches!(*action, Action::Move(_) | Action::Steer(_))
}

fn describe_page(facts: Facts, mut page: ResMut<Page>, mut focus: ResMut<Focus>) {
    let described = dock::page(&facts);
    if described.title != page.title {
        focus.0 = None;
    }
    page.set_if_neq(described);
}

fn describe_scores(facts: Facts, best: Res<BestScore>, mut scoreboard: ResMut<Scoreboard>) {
    let score = facts.session.game().score();
    scoreboard.set_if_neq(Scoreboard([(words::SCORE, score), (words::BEST, best.0)]));
}
