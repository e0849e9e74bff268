//! The plugin lists, and the order of a frame.

use std::sync::Mutex;

use bevy::{
    app::PluginGroupBuilder, asset::AssetMetaCheck, ecs::schedule::ScheduleLabel,
    input::InputSystems, prelude::*, render::RenderApp, sprite_render::SpriteAssetEvents,
};
use bevy_tweening::{AnimationSystem, TweeningPlugin};

use crate::{
    action::{Action, ActionQueue},
    coaching, games, input, mirror, notice, preferences,
    record::Record,
    rules::Setup,
    saving::{self, KnownBests, Saver},
    screens, sound,
    storage::{Library, Settings, Store},
    turn::{self, Session},
    view, viewer, widgets,
};

/// The whole game, with nothing that needs a display or a GPU.
pub struct GamePlugin {
    pub settings: Settings,
    /// A plugin is built through a shared reference, and this is handed on to the app.
    start: Mutex<Option<(Library, Session)>>,
}

impl GamePlugin {
    /// Starts the game that was asked for, or else resumes the saved one.
    pub fn new(store: impl Store + 'static, asked_for: Option<Record>) -> Self {
        let mut library = Library::new(Box::new(store));
        let session = (asked_for.map(Session::start))
            .or_else(|| library.resume_last().map(Session::resume))
            .unwrap_or_else(|| Session::start(Record::new(Setup::random(default()))));
        let settings = library.settings();
        let start = Mutex::new(Some((library, session)));
        Self { settings, start }
    }
}

/// The order of a frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Devices queue actions.
    Input,
    /// [`Act`] runs for each. State transitions follow, still within this frame.
    Act,
    /// What the actions changed is handed to storage.
    Save,
    /// The game is described as a layout, a theme and a page.
    Describe,
    /// Entities are brought in line with that description.
    Draw,
    /// After the tweens have stepped.
    Place,
}

/// Runs once for each queued action, so three keys in one frame are three whole turns.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Act;

/// The order within [`Act`].
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum ActSystems {
    /// A key becomes the action that it is bound to.
    Bind,
    /// The page that is showing decides what the action means.
    Interpret,
    /// The replay viewer and the coach take the actions that are theirs.
    Redirect,
    /// An action that speaks of a game gets that game.
    LookUp,
    Resolve,
    Spawn,
    GameOver,
    /// Whatever must follow each turn before the next begins.
    React,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use ActSystems::*;
        use FrameSystems::{Describe, Draw, Input, Place, Save};

        let input_then_act = (Input, FrameSystems::Act).chain();
        let tween = AnimationSystem::AnimationUpdate;
        app.configure_sets(PreUpdate, input_then_act.after(InputSystems))
            .configure_sets(Update, (Save, Describe, Draw, tween, Place).chain())
            .configure_sets(
                Act,
                (
                    Bind, Interpret, Redirect, LookUp, Resolve, Spawn, GameOver, React,
                )
                    .chain(),
            )
            .init_resource::<Action>()
            .init_resource::<ActionQueue>()
            .add_systems(PreUpdate, run_actions.in_set(FrameSystems::Act));

        let start = self.start.lock().ok().and_then(|mut start| start.take());
        let (library, session) = start.expect("a plugin is built once");
        app.insert_resource(session)
            .insert_resource(self.settings.clone())
            .insert_resource(KnownBests(library.bests.clone()))
            .insert_resource(Saver::new(library));
        app.add_plugins((
            TweeningPlugin,
            input::plugin,
            turn::plugin,
            viewer::plugin,
            games::plugin,
            coaching::plugin,
            saving::plugin,
            view::plugin,
            widgets::plugin,
            screens::plugin,
            notice::plugin,
            mirror::plugin,
            preferences::plugin,
            sound::plugin,
        ));
    }
}

fn run_actions(world: &mut World) {
    while let Some(action) = world.resource_mut::<ActionQueue>().pop_front() {
        *world.resource_mut::<Action>() = action;
        world.run_schedule(Act);
    }
}

/// The parts of Bevy that the game uses. `DefaultPlugins` would add sprites, lights and
/// diagnostics to the web download.
pub fn engine_plugins(window: Window) -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
        .add(bevy::image::TextureAtlasPlugin)
        .add(stand_in_for_sprites)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::state::app::StatesPlugin)
}

/// The UI renderer learns of changed images through a resource that the sprite renderer fills.
fn stand_in_for_sprites(app: &mut App) {
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<SpriteAssetEvents>()
            .add_systems(ExtractSchedule, bevy::sprite_render::extract_sprite_events);
    }
}
