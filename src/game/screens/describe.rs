//! Chooses the page for the top screen. A new screen does not compile until it is listed here.

use bevy::prelude::*;

use super::{
    games::{backup, calendar, daily, history, receiving, sharing, statistics},
    options::{about, help, keys, language, menu, rules, settings},
    play::dock::{self, Dock},
    study::{analysis, drills, editor, follow, progress, puzzles},
};
use crate::game::{
    app::{AfterIntent, FrameSystems, IntentSystems, Screen, Screens},
    ui::{Block, Page, PageId, show_page},
};

pub fn plugin(app: &mut App) {
    app.add_systems(AfterIntent, describe_page.in_set(IntentSystems::Present))
        .add_systems(
            Update,
            (history::follow_scrolling, describe_page)
                .chain()
                .after(FrameSystems::Measure)
                .before(FrameSystems::Describe),
        );
}

fn describe_page(world: &mut World) -> Result {
    let screens = world.resource::<Screens>();
    let (depth, top) = (screens.len(), screens.last().cloned());
    let (name, mut page) = match &top {
        Some(screen) => (screen.into(), page_of(screen.clone(), world)?),
        None => {
            let dock = world.run_system_cached(dock::choose)?;
            (dock.into(), dock_page(dock, world)?)
        }
    };
    page.id = PageId { name, depth };
    // These two screens already explain that saving fails.
    if !matches!(top, Some(Screen::Backup | Screen::Quit))
        && let Some(alert) = world.run_system_cached_with(backup::alert, page.kind)?
    {
        let place = if page.kind.is_docked() {
            page.blocks.len()
        } else {
            1
        };
        page.blocks.insert(place, Block::Alert(alert));
    }
    Ok(world.run_system_cached_with(show_page, page)?)
}

fn dock_page(dock: Dock, world: &mut World) -> Result<Page> {
    Ok(match dock {
        Dock::Toolbar => world.run_system_cached(dock::toolbar)?,
        Dock::HelpOffer => dock::help_offer(world.resource()),
        Dock::Won => dock::won(world.resource(), world.resource()),
        Dock::Over | Dock::WonAndOver => world.run_system_cached_with(dock::over, dock)?,
    })
}

fn page_of(screen: Screen, world: &mut World) -> Result<Page> {
    Ok(match screen {
        Screen::Autoplay => dock::autoplay(world.resource()),
        Screen::Menu => world.run_system_cached(menu::page)?,
        Screen::Rules(form) => rules::page(form),
        Screen::Calendar(day) => world.run_system_cached_with(calendar::page, day)?,
        Screen::Daily(date) => world.run_system_cached_with(daily::page, date)?,
        Screen::History { order, first_row } => {
            world.run_system_cached_with(history::page, (order, first_row))?
        }
        Screen::Game(id) => world.run_system_cached_with(history::game_page, id)?,
        Screen::Delete(id) => world.run_system_cached_with(history::delete_page, id)?,
        Screen::Statistics { rules, assisted } => {
            world.run_system_cached_with(statistics::page, (rules, assisted))?
        }
        Screen::Share(source) => sharing::page(source, world.resource(), world.resource()),
        Screen::Import => receiving::import_page(),
        Screen::Opening => receiving::opening_page(world.resource()),
        Screen::Received => receiving::received_page(world.resource(), world.resource()),
        Screen::Backup => world.run_system_cached(backup::page)?,
        Screen::Restoring => backup::restoring_page(world.resource()),
        Screen::Quit => backup::quit_page(world.resource()),
        Screen::Analysis => world.run_system_cached(analysis::page)?,
        Screen::Trying => world.run_system_cached(analysis::trying_page)?,
        Screen::Editor => editor::page(world.resource()),
        Screen::Puzzles => world.run_system_cached(puzzles::list_page)?,
        Screen::Puzzle => world.run_system_cached(puzzles::page)?,
        Screen::Drills => drills::list_page(world.resource()),
        Screen::Drill => drills::page(world.resource(), world.resource()),
        Screen::Follow => follow::page(world.resource(), world.resource()),
        Screen::Progress { assisted } => world.run_system_cached_with(progress::page, assisted)?,
        Screen::Help => world.run_system_cached(help::page)?,
        Screen::Settings => world.run_system_cached(settings::page)?,
        Screen::Language => world.run_system_cached(language::page)?,
        Screen::About => about::page(world.resource()),
        Screen::Keys => world.run_system_cached(keys::page)?,
        Screen::KeysOf(command) => world.run_system_cached_with(keys::command_page, command)?,
        Screen::NewKey(command) => keys::new_key_page(command),
        Screen::KeyConflict {
            command,
            other,
            key,
        } => keys::conflict_page(command, other, key, world.resource()),
    })
}
