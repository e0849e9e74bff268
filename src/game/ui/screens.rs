//! The stack of screens that are open over the game.
//!
//! A screen is an entity. Spawning a component that was registered with [`AddScreen::add_screen`] opens
//! it, and going back despawns it, with all the state that it holds. A feature prepares a screen in an
//! observer of `Add`, and tidies up in an observer of `Remove`.

use std::{
    any::{Any, TypeId, type_name},
    fmt::Debug,
};

use bevy::{ecs::system::SystemId, prelude::*, utils::TypeIdMap};

use super::page::Page;
use crate::game::core::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Screens>()
        .init_resource::<ScreenPages>()
        .add_observer(push_screen)
        .add_observer(navigate);
}

/// Every open screen has this component. It holds the type of the screen's own component.
#[derive(Component)]
pub struct Screen(TypeId);

/// Marks the screen that is on show and gets the player's input.
#[derive(Component)]
pub struct TopScreen;

/// Marks a screen that stands for something under way, which ends when another screen opens.
#[derive(Component, Default)]
pub struct ClosesWhenCovered;

/// The open screens with their types. The top one is the last.
#[derive(Resource, Default, Deref)]
pub struct Screens(Vec<(Entity, TypeId)>);

/// The name of each type of screen, and the system that describes its page.
#[derive(Resource, Default, Deref)]
pub struct ScreenPages(TypeIdMap<(&'static str, SystemId<(), Page>)>);

pub trait AddScreen {
    /// Makes `S` a screen. While it is on top, the system `page` says what it shows.
    fn add_screen<S: Component, M>(
        &mut self,
        page: impl IntoSystem<(), Page, M> + 'static,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<S: Component, M>(
        &mut self,
        page: impl IntoSystem<(), Page, M> + 'static,
    ) -> &mut Self {
        let name = type_name::<S>().rsplit("::").next().unwrap_or_default();
        let page = self.register_system(page);
        (self.world_mut().resource_mut::<ScreenPages>().0).insert(TypeId::of::<S>(), (name, page));
        self.register_required_components_with::<S, _>(|| Screen(TypeId::of::<S>()))
    }
}

/// The intent to open a screen. If one of its type is open, that closes first, with all that is above it.
#[derive(Debug, PartialEq)]
pub struct Open<S>(pub S);

/// The intent to change the choices on the top screen, which is of this type.
#[derive(Debug, PartialEq)]
pub struct Revise<S>(pub S);

/// The intent to close screens.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum Navigate {
    Back,
    /// Goes back until only this many screens are open.
    BackTo(usize),
    ToBoard,
}

impl Screens {
    pub fn is_top<S: Component>(&self) -> bool {
        self.last()
            .is_some_and(|&(_, kind)| kind == TypeId::of::<S>())
    }

    fn close_above(&mut self, depth: usize, commands: &mut Commands) {
        for (screen, _) in self.0.drain(depth.min(self.0.len())..).rev() {
            commands.entity(screen).despawn();
        }
    }
}

/// A run condition: the player is at the board of the game in play.
pub fn no_screen_is_open(screens: Res<Screens>) -> bool {
    screens.is_empty()
}

fn push_screen(
    added: On<Add, Screen>,
    screens: Query<(&Screen, Has<ClosesWhenCovered>)>,
    mut stack: ResMut<Screens>,
    mut commands: Commands,
) -> Result {
    let (&Screen(kind), _) = screens.get(added.entity)?;
    let gives_way = |&(open, open_kind): &(Entity, TypeId)| {
        open_kind == kind || screens.get(open).is_ok_and(|(_, closes)| closes)
    };
    let depth = stack.iter().position(gives_way).unwrap_or(stack.len());
    stack.close_above(depth, &mut commands);
    if let Some(&(covered, _)) = stack.last() {
        commands.entity(covered).remove::<TopScreen>();
    }
    stack.0.push((added.entity, kind));
    commands.entity(added.entity).insert(TopScreen);
    Ok(())
}

fn navigate(event: On<Navigate>, mut stack: ResMut<Screens>, mut commands: Commands) {
    let depth = match *event {
        Navigate::Back => stack.len().saturating_sub(1),
        Navigate::BackTo(depth) => depth,
        Navigate::ToBoard => 0,
    };
    stack.close_above(depth, &mut commands);
    if let Some(&(top, _)) = stack.last() {
        commands.entity(top).insert(TopScreen);
    }
}

impl<S: Component + Clone + Debug + PartialEq> Action for Open<S> {
    fn trigger(&self, world: &mut World) {
        world.spawn(self.0.clone());
    }

    fn is_observed(&self, world: &World) -> bool {
        world
            .resource::<ScreenPages>()
            .contains_key(&TypeId::of::<S>())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<S: Component + Clone + Debug + PartialEq> Action for Revise<S> {
    fn trigger(&self, world: &mut World) {
        if let Some(&(top, _)) = world.resource::<Screens>().last() {
            world.entity_mut(top).insert(self.0.clone());
        }
    }

    fn is_observed(&self, world: &World) -> bool {
        world.resource::<Screens>().is_top::<S>()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
