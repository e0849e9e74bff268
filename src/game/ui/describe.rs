//! Decides which page is on show: the top screen's, or else the first panel that has something to say.
//!
//! The page is described afresh in every frame and after every intent. Only what differs is drawn again.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    page::{Block, Page, PageId},
    paging::show_page,
    screens::{ScreenPages, Screens},
    slots::{ALERT, BOARD_ALERT, TITLE_CORNER, UNDER_BOARD},
};
use crate::game::core::*;

pub fn plugin(app: &mut App) {
    let between = DescribePage
        .after(FrameSystems::Measure)
        .before(FrameSystems::Describe);
    app.init_resource::<Panels>()
        .configure_sets(Update, between)
        .add_systems(Update, describe_page.in_set(DescribePage))
        .add_systems(AfterIntent, describe_page.in_set(IntentSystems::Present));
}

/// The set in `Update` in which the [`Page`] resource is renewed.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct DescribePage;

/// A panel is a page that stands beside the board while no screen is open. It returns `None` unless it applies.
type Panel = fn(&World) -> Option<Page>;

/// The panels with their names, by rank.
#[derive(Resource, Default, Deref)]
pub struct Panels(BTreeMap<u8, (&'static str, Panel)>);

impl Panels {
    /// Adds a panel. Of those that apply, the one with the lowest `rank` is shown.
    pub fn add(app: &mut App, rank: u8, name: &'static str, panel: Panel) {
        app.world_mut()
            .resource_mut::<Self>()
            .0
            .insert(rank, (name, panel));
    }
}

fn describe_page(world: &mut World) -> Result {
    let screens = world.resource::<Screens>();
    let depth = screens.len();
    let (name, mut page) = match screens.last() {
        Some((_, kind)) => {
            let (name, page) = world.resource::<ScreenPages>()[kind];
            (name, world.run_system(page)?)
        }
        None => (world.resource::<Panels>().values())
            .find_map(|&(name, panel)| Some((name, panel(world)?)))
            .ok_or("no panel applies")?,
    };
    page.id = PageId { name, depth };
    let is_docked = page.kind.is_docked();
    page.blocks
        .extend(UNDER_BOARD.entries(world).filter(|_| is_docked));
    let beside_board = BOARD_ALERT.entries(world).filter(|_| is_docked);
    if let Some(alert) = ALERT.entries(world).chain(beside_board).next() {
        let under_title_bar = 1;
        let place = if is_docked {
            page.blocks.len()
        } else {
            under_title_bar
        };
        page.blocks.insert(place, Block::Alert(alert));
    } else if is_docked {
        page.blocks.extend(TITLE_CORNER.entries(world).next());
    }
    Ok(world.run_system_cached_with(show_page, page)?)
}
