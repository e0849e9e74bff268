//! A walk through every page, for the tests that look at each: its fit, its focus order, its text and its narration.
//!
//! Each feature adds its own leg of the walk, which begins at the board.

use std::collections::BTreeSet;

use super::rig::Rig;
use crate::{
    game::{features::saving::SaveStatus, prelude::*},
    rules::{Direction::Left, samples::*},
    storage::tests::support::{TestStore, *},
    text::Language,
};

/// The legs that the features have added.
#[derive(Resource, Default)]
struct Legs(Vec<fn(&mut Tour)>);

/// While this exists, nothing goes on by itself.
#[derive(Resource)]
struct HeldStill;

pub struct Tour<'a> {
    pub rig: Rig,
    pub store: TestStore,
    /// A lost game, which is in the store from the start.
    pub finished: Game,
    look_at: &'a mut dyn FnMut(&mut Rig),
}

pub fn add_leg(app: &mut App, leg: fn(&mut Tour)) {
    app.world_mut().get_resource_or_init::<Legs>().0.push(leg);
}

impl Tour<'_> {
    /// Looks at the page, and then taps each of these labels and looks again.
    pub fn walk(&mut self, labels: &str) {
        (self.look_at)(&mut self.rig);
        self.go_on(labels);
    }

    pub fn walk_from_menu(&mut self, labels: &str) {
        self.rig.tap("Menu");
        self.go_on(labels);
    }

    fn go_on(&mut self, labels: &str) {
        for label in labels.split_terminator(", ") {
            self.rig.tap(label);
            if !self.rig.page().plays_itself {
                self.rig.wait_for_coach();
            }
            (self.look_at)(&mut self.rig);
        }
    }

    /// Takes some steps while a move cannot be saved.
    pub fn with_full_disk(&mut self, steps: impl FnOnce(&mut Self)) {
        self.rig.act(NewGame::With(typed("2 2 0/0 0 0/0 0 0")));
        self.store.fill();
        self.rig.play(Left);
        steps(self);
        self.store.free();
        self.rig
            .wait_until(|rig| rig.get::<SaveStatus>().error.is_none());
    }

    /// Looks at a screen that would close itself within a few frames, by holding its work still.
    pub fn look_at_passing_screen<R: Resource>(&mut self, screen: impl Component, work: R) {
        self.rig
            .app
            .insert_resource(HeldStill)
            .insert_resource(work)
            .world_mut()
            .spawn(screen);
        self.rig.frame(16);
        self.walk("");
        self.rig.act(Navigate::ToBoard);
        self.rig.app.world_mut().remove_resource::<R>();
        self.rig.app.world_mut().remove_resource::<HeldStill>();
    }
}

pub fn tour(language: fn() -> Language, look_at: impl FnMut(&mut Rig)) {
    tour_with(
        |rig| _ = rig.app.insert_resource(Translator(language())),
        look_at,
    );
}

pub fn tour_with(prepare: impl FnOnce(&mut Rig), mut look_at: impl FnMut(&mut Rig)) {
    let (store, finished) = (TestStore::default(), random_game(seeded(4, 1), usize::MAX));
    save(&mut store.library(), &finished, None);
    let mut rig = Rig::on(store.clone(), Some(seeded(4, 2)));
    prepare(&mut rig);
    rig.app
        .configure_sets(
            PreUpdate,
            FrameSystems::Tick.run_if(not(resource_exists::<HeldStill>)),
        )
        .insert_resource(Site(Some("https://example.org/".into())))
        .insert_resource(Abilities {
            has_gamepads: true,
            has_full_screen: true,
            has_licence_notices: true,
            has_share_sheet: true,
        });
    // The first board was announced before the language was set.
    rig.act(NewGame::SameRules);
    let legs = rig.get::<Legs>().0.clone();
    let mut tour = Tour {
        rig,
        store,
        finished,
        look_at: &mut look_at,
    };
    tour.walk("Menu");
    for leg in legs {
        tour.rig.act(Navigate::ToBoard);
        leg(&mut tour);
    }
}

#[test]
fn the_tour_sees_every_page_and_something_observes_every_control() {
    let (mut seen, mut all) = (BTreeSet::new(), BTreeSet::new());
    tour(Language::english, |rig| {
        seen.insert(rig.page().id.name);
        all.extend(rig.get::<ScreenPages>().values().map(|&(name, _)| name));
        all.extend(rig.get::<Panels>().values().map(|&(name, _)| name));
        let mut intents = rig
            .page()
            .controls()
            .filter_map(|control| control.intent.as_ref());
        assert_eq!(
            intents.find(|intent| !intent.is_observed(rig.app.world())),
            None
        );
    });
    assert_eq!(seen, all);
}
