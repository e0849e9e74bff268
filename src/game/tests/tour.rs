//! A walk through every page, for tests that look at each.

use std::collections::BTreeSet;

use bevy::prelude::*;
use strum::VariantNames;

use super::rig::Rig;
use crate::{
    game::{
        app::{Abilities, Navigate, Screen, Site, Translator},
        autosave::{Quit, SaveStatus},
        backups::{Restoring, StorageRisk, StorageWarning},
        history::{NewGame, Opening},
        screens::Dock,
    },
    record::{Record, Unplayed},
    rules::{Direction::*, samples::*},
    storage::{Backup, Restore, tests::support::*},
    text::{Language, words},
};

/// By touch, but for the keys that rebinding asks for.
pub fn tour(language: fn() -> Language, look_at: impl FnMut(&mut Rig)) {
    tour_with(
        |rig| _ = rig.app.insert_resource(Translator(language())),
        look_at,
    );
}

pub fn tour_with(prepare: impl FnOnce(&mut Rig), mut look_at: impl FnMut(&mut Rig)) {
    let (store, finished) = (TestStore::default(), random_game(seeded(4, 1), usize::MAX));
    save(&mut store.library(), &finished, None);
    let mut rig = Rig::on(store.clone(), Some(typed("1024 1024 0/0 0 0/0 0 0")));
    prepare(&mut rig);
    rig.app
        .insert_resource(Site(Some("https://example.org/".into())))
        .insert_resource(Abilities {
            has_sound: true,
            has_gamepads: true,
            has_full_screen: true,
            has_licence_notices: true,
            has_share_sheet: true,
        });
    let mut walk = |rig: &mut Rig, route: &str| {
        look_at(rig);
        for label in route.split_terminator(", ") {
            rig.tap(label);
            if rig.page().id.name != "Autoplay" {
                rig.wait_for_coach();
            }
            look_at(rig);
        }
    };
    rig.play(Left);
    rig.settle();
    walk(
        &mut rig,
        "Keep going, Menu, How to play, Back, Size and rules, Other, Advanced rules, Back, Daily game, Past days, Month before, Back, Back",
    );
    walk(
        &mut rig,
        "Share, Back, Statistics, Back, Import, Back, Settings, Language, Back, About, Back, Keys, Undo, Add a key",
    );
    rig.letter("n");
    walk(&mut rig, "Cancel, Back, Back, Back, History");
    rig.tap(&words::points(finished.score()).to_string());
    walk(
        &mut rig,
        "Delete, Keep it, Analyse, Step forward, Back, Back, Back, Progress, Back",
    );
    walk(
        &mut rig,
        "Puzzles, Keep the corner, Show the answer, Analyse, Back, Back, Endgames, Snake · 512",
    );
    rig.play(Down);
    rig.wait_for_coach();
    walk(&mut rig, "Last mistake, Back, Back, Back, Back");
    walk(
        &mut rig,
        "Set up a board, 1024, 8192, Follow a game, Down, 4, Back, Back, Back",
    );
    rig.receive(Record::from(finished.clone()).challenge().to_code());
    walk(&mut rig, "Play them again");
    rig.play_all(finished.moves());
    [16, 1000].into_iter().for_each(|millis| rig.frame(millis));
    rig.wait_for_coach();
    walk(&mut rig, "");
    rig.act(NewGame::With(*finished.setup()));
    rig.play_all(&finished.moves()[..60]);
    rig.letter("u");
    walk(&mut rig, "Play on unaided");
    rig.receive(Record::from(long_game(50)).to_code());
    walk(&mut rig, "Play the same tiles, Menu, Watch the coach, Stop");

    rig.app
        .insert_resource(StorageWarning::new(StorageRisk::StartsEmpty, false));
    rig.act(NewGame::With(typed(
        "1024 1024 8 16/8 16 32 64/16 32 64 128/32 64 128 256",
    )));
    walk(&mut rig, "");
    store.fill();
    rig.play(Left);
    walk(&mut rig, "Not saved, Back, Menu, History");
    rig.act(Quit);
    walk(&mut rig, "Keep playing");
    store.free();
    rig.wait_until(|rig| rig.get::<SaveStatus>().error.is_none());

    // These two close themselves within a few frames, so their work is held still.
    rig.app.configure_sets(
        PreUpdate,
        crate::game::app::FrameSystems::Tick.run_if(|| false),
    );
    rig.app.insert_resource(Opening(Unplayed::new(
        Record::new(seeded(4, 1)),
        vec![Down],
    )));
    rig.act(Navigate::Open(Screen::Opening));
    walk(&mut rig, "");
    rig.app.insert_resource(Restoring(Restore::begin(
        Backup::default(),
        &mut store.library(),
    )));
    rig.act(Navigate::Open(Screen::Restoring));
    walk(&mut rig, "");
}

#[test]
fn the_tour_sees_every_page_and_something_observes_every_control() {
    let mut seen = BTreeSet::new();
    tour(Language::english, |rig| {
        seen.insert(rig.page().id.name);
        let mut intents = rig
            .page()
            .controls()
            .filter_map(|control| control.intent.as_ref());
        assert_eq!(
            intents.find(|intent| !intent.is_observed(rig.app.world())),
            None
        );
    });
    assert_eq!(
        seen,
        Screen::VARIANTS
            .iter()
            .chain(Dock::VARIANTS)
            .copied()
            .collect()
    );
}
