//! A headless game, and its clock. `hands` plays it, and `screen` reads it.

use std::sync::{Arc, Mutex};

use bevy::time::TimeUpdateStrategy;

use super::language_source::TestLanguages;
use crate::{
    coach::worker::{Job, Link, Reply, thread::CoachThread},
    game::{
        features::{saving::CurrentSave, settings::Languages, study::CoachLink},
        launch::Launch,
        prelude::*,
    },
    rules::Setup,
    storage::tests::support::TestStore,
    text::Locale,
};

/// What the game asked of the platform.
#[derive(Resource, Default)]
pub struct Transfers(pub Vec<Transfer>);

/// A coach that says only what the test tells it to.
#[derive(Clone, Default)]
pub struct Puppet(Arc<Mutex<Vec<Reply>>>);

impl Puppet {
    pub fn say(&self, reply: Reply) {
        self.0.lock().unwrap().push(reply);
    }
}

impl Link for Puppet {
    fn ask(&mut self, _: Job) {}

    fn cancel(&mut self) {}

    fn take_replies(&mut self) -> Vec<Reply> {
        std::mem::take(&mut self.0.lock().unwrap())
    }
}

/// The game with no platform, and so with no saving thread: each frame saves for itself.
pub fn unfinished_app(store: TestStore, asked_for: Option<Setup>) -> App {
    let mut app = App::new();
    app.add_plugins(headless_plugins());
    let launch = Launch {
        library: store.library(),
        languages: Languages::new(TestLanguages::default(), Locale::ENGLISH, None),
        entropy: store.entropy(),
        asked_for,
    };
    launch.add_to(app.init_resource::<Abilities>());
    app
}

pub struct Rig {
    pub app: App,
    pub window: Entity,
}

impl Rig {
    pub fn new(setup: Setup) -> Self {
        Self::on(TestStore::default(), Some(setup))
    }

    pub fn on(store: TestStore, setup: Option<Setup>) -> Self {
        let mut app = unfinished_app(store, setup);
        app.insert_resource(CoachLink::new(CoachThread::start(|| {})))
            .init_resource::<Transfers>()
            .add_observer(|transfer: On<Transfer>, mut asked: ResMut<Transfers>| {
                asked.0.push(transfer.clone())
            });
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let mut windows = world.query_filtered::<Entity, With<Window>>();
        let window = windows.single(world).unwrap();
        let mut rig = Self { app, window };
        rig.settle();
        rig
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// The component of an open screen.
    pub fn screen<S: Component>(&self) -> &S {
        let mut screens = self.get::<Screens>().iter();
        screens
            .find_map(|&(screen, _)| self.app.world().get(screen))
            .expect("the screen is open")
    }

    pub fn record(&self) -> Record {
        self.get::<CurrentSave>().record(self.get())
    }

    pub fn game(&self) -> &Game {
        self.get::<CurrentGame>().game()
    }

    pub fn page(&self) -> &Page {
        self.get()
    }

    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).cloned().collect()
    }

    /// Without those that Bevy makes for a resource or a system on its first use.
    pub fn entity_count(&mut self) -> usize {
        let world = self.app.world_mut();
        let mut entities = world.query_filtered::<(), (
            Without<bevy::ecs::resource::IsResource>,
            Without<bevy::ecs::system::SystemIdMarker>,
        )>();
        entities.iter(world).count()
    }

    /// Time passes with no frame, as it does while the game sleeps.
    pub fn pause(&mut self, time: Duration) {
        self.app
            .world_mut()
            .resource_mut::<Time<Real>>()
            .update_with_duration(time);
    }

    pub fn frame(&mut self, millis: u64) {
        let step = TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis));
        self.app.insert_resource(step).update();
    }

    /// Runs frames for as long as the game asks for them.
    pub fn settle(&mut self) {
        assert!(
            self.falls_asleep_within(200),
            "the game never went to sleep"
        );
    }

    /// For screens that may never come to rest.
    pub fn settle_unless_playing(&mut self) {
        self.falls_asleep_within(12);
    }

    fn falls_asleep_within(&mut self, frames: usize) -> bool {
        (0..frames).any(|_| {
            self.frame(40);
            self.get::<Awake>().is_asleep()
        })
    }

    /// Until it has answered all that the screen needs, where one answer may lead to another question.
    #[track_caller]
    pub fn wait_for_coach(&mut self) {
        for _ in 0..2 {
            self.wait_until(|rig| rig.get::<CoachLink>().serving().is_none());
        }
    }

    /// Runs frames until another thread has brought something about.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..12_000 {
            self.frame(16);
            if is_done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("waited in vain on:\n{}", self.words());
    }
}
