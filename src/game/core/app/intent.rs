//! An intent is something that a player asks for, such as a move or an undo.
//!
//! Each plugin declares its own events, such as `Move`, and observes them. An [`Intent`] holds any one of
//! those, so that a button or the router can carry it without knowing the plugin. Carrying an intent out
//! triggers the event and then runs the [`AfterIntent`] schedule.

use std::{any::Any, fmt::Debug, sync::Arc};

use bevy::{ecs::event::GlobalTrigger, prelude::*};

use super::{idle::Awake, schedule::AfterIntent};

/// Any [`Action`]. It is a `Command`, so `commands.queue(intent)` carries it out.
#[derive(Clone, Debug)]
pub struct Intent(Arc<dyn Action>);

impl Command for Intent {
    type Out = ();

    fn apply(self, world: &mut World) {
        log::debug!("{:?}", self.0);
        debug_assert!(self.is_observed(world), "nothing observes {self:?}");
        self.0.trigger(world);
        world.flush();
        world.run_schedule(AfterIntent);
        world.resource_mut::<Awake>().stay();
    }
}

impl Intent {
    /// Whether anything would happen if the intent were carried out.
    pub fn is_observed(&self, world: &World) -> bool {
        self.0.is_observed(world)
    }
}

impl<E: Action> From<E> for Intent {
    fn from(event: E) -> Self {
        Self(Arc::new(event))
    }
}

impl PartialEq for Intent {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

/// What an intent can hold. Every plain event that is `Clone`, `Debug` and `PartialEq` is an action.
pub trait Action: Any + Debug + Send + Sync {
    fn trigger(&self, world: &mut World);
    fn is_observed(&self, world: &World) -> bool;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + Debug + PartialEq> Action for E {
    fn trigger(&self, world: &mut World) {
        world.trigger(self.clone());
    }

    fn is_observed(&self, world: &World) -> bool {
        (world.event_key::<E>())
            .is_some_and(|key| world.observers().try_get_observers(key).is_some())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
