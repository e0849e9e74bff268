//! What each screen says and offers, as a function from the game's state to a [`Page`].

mod daily;
mod dock;
mod history;
mod keys;
mod menu;
mod review;
mod settings;
mod sharing;
mod stack;
mod statistics;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use stack::{Screen, Screens};

use crate::{
    action::Action,
    app::{Act, ActSystems, FrameSystems},
    coaching::{Autoplay, Hint, Reviewing},
    games::{History, Received, Site},
    saving::{KnownBests, SaveError},
    storage::Settings,
    turn::{Celebration, GameState, Session},
    view::header::Scoreboard,
    viewer::Viewer,
    widgets::{Block, Control, Focus, Icon, Page, PageKind, navigate},
    words,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(stack::plugin)
        .add_systems(
            Act,
            (describe_page.run_if(needs_fresh_page), navigate)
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
    screens: Res<'w, Screens>,
    session: Res<'w, Session>,
    state: Res<'w, State<GameState>>,
    celebration: Res<'w, Celebration>,
    viewer: Res<'w, Viewer>,
    history: Res<'w, History>,
    bests: Res<'w, KnownBests>,
    save_error: Res<'w, SaveError>,
    received: Res<'w, Received>,
    site: Res<'w, Site>,
    settings: Res<'w, Settings>,
    hint: Res<'w, Hint>,
    autoplay: Res<'w, Autoplay>,
    reviewing: Res<'w, Reviewing>,
}

/// An earlier action of this frame may have changed the page. Plain moves need not know.
fn needs_fresh_page(action: Res<Action>, screens: Res<Screens>, page: Res<Page>) -> bool {
    let is_move = matches!(
        *action,
        Action::Move(_) | Action::Steer(_) | Action::CoachMove(_)
    );
    !is_move || screens.top().is_some() || page.kind == PageKind::Sheet
}

fn describe_page(facts: Facts, mut page: ResMut<Page>, mut focus: ResMut<Focus>) {
    let described = match facts.screens.top() {
        None => dock::page(&facts),
        Some(Screen::Menu) => menu::page(&facts),
        Some(Screen::Rules(rules)) => menu::rules_page(rules),
        Some(Screen::Daily) => daily::page(&facts),
        Some(Screen::History { first }) => history::page(&facts, first),
        Some(Screen::Game(id)) => history::game_page(&facts, id),
        Some(Screen::Delete(id)) => history::delete_page(&facts, id),
        Some(Screen::Statistics { rules, assisted }) => statistics::page(&facts, rules, assisted),
        Some(Screen::Share(source)) => sharing::share_page(&facts, source),
        Some(Screen::Review) => review::page(&facts),
        Some(Screen::Help) => settings::help_page(&facts),
        Some(Screen::Settings) => settings::page(&facts),
        Some(Screen::Keys) => keys::page(&facts),
        Some(Screen::KeysOf(command)) => keys::command_page(&facts, command),
        Some(Screen::NewKey(command)) => keys::new_key_page(command),
        Some(Screen::KeyConflict {
            command,
            other,
            key,
        }) => keys::conflict_page(command, other, key),
        Some(Screen::Import) => sharing::import_page(),
        Some(Screen::Received) => sharing::received_page(&facts),
    };
    // Between sheets, the stack looks after the focus.
    if described.title != page.title && described.kind != PageKind::Sheet {
        focus.0 = None;
    }
    page.set_if_neq(described);
}

fn describe_scores(facts: Facts, mut scoreboard: ResMut<Scoreboard>) {
    let watched = facts.viewer.0.as_ref().map(|watching| &watching.record);
    let record = watched.unwrap_or(facts.session.record());
    let (game, setup) = (&record.game, record.game.setup());
    let best = |assisted: bool| facts.bests.peak(setup.rules, assisted).score;
    let beside = match record.marks.is_assisted(setup) {
        _ if watched.is_some() => (words::MOVE, game.moves().len() as u64),
        true => (words::BEST_ASSISTED, best(true)),
        false => (words::BEST, best(false)),
    };
    scoreboard.set_if_neq(Scoreboard([(words::SCORE, game.score()), beside]));
}

fn sheet(title: &str, body: impl IntoIterator<Item = Block>) -> Page {
    let back = Control::icon(Icon::Back, words::BACK, Action::Close);
    Page {
        kind: PageKind::Sheet,
        title: title.into(),
        blocks: [Block::TitleBar(back, title.into())]
            .into_iter()
            .chain(body)
            .collect(),
        on_confirm: Action::Nothing,
        on_back: Action::Close,
    }
}

/// A row of options, each of which is reached by `choose`.
fn choice<T: Copy + PartialEq>(
    caption: &str,
    options: impl IntoIterator<Item = (T, impl Into<String>)>,
    chosen: T,
    choose: impl Fn(T) -> Action,
) -> Block {
    let option = |(value, label)| Control::new(label, choose(value)).chosen_if(value == chosen);
    Block::Choice(caption.into(), options.into_iter().map(option).collect())
}
