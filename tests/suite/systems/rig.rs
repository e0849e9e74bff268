//! A headless game, and a player's hands.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        gamepad::{RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowResized},
    winit::WinitPlugin,
};
use twenty48::{internals::*, rules::Direction};

use crate::support::Memory;

/// What the game asked of the platform.
#[derive(Resource, Default)]
pub struct Errands(pub Vec<Errand>);

pub struct Rig {
    pub app: App,
    window: Entity,
}

pub fn arrow(direction: Direction) -> KeyCode {
    use KeyCode::*;
    [ArrowLeft, ArrowRight, ArrowUp, ArrowDown][direction as usize]
}

impl Rig {
    pub fn new(setup: Setup) -> Self {
        Self::on(Memory::default(), Some(setup))
    }

    pub fn on(store: impl Store + 'static, setup: Option<Setup>) -> Self {
        let game = GamePlugin::new(store, setup.map(Record::new));
        let window = Window {
            resolution: (480, 720).into(),
            ..default()
        };
        let no_gpu = WgpuSettings {
            backends: None,
            ..default()
        };
        let engine = engine_plugins(window)
            .disable::<WinitPlugin>()
            .set(RenderPlugin {
                render_creation: no_gpu.into(),
                ..default()
            });
        let mut app = App::new();
        app.add_plugins((engine, game));
        let note_errand = |action: Res<Action>, mut errands: ResMut<Errands>| {
            if let Action::Errand(errand) = &*action {
                errands.0.push(errand.clone());
            }
        };
        app.init_resource::<Errands>()
            .add_systems(Act, note_errand.in_set(ActSystems::React));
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

    pub fn game(&self) -> &Game {
        self.get::<Session>().game()
    }

    pub fn page(&self) -> &Page {
        self.get()
    }

    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        let world = self.app.world_mut();
        world.query::<&C>().iter(world).cloned().collect()
    }

    pub fn entity_count(&self) -> u32 {
        self.app.world().entities().count_spawned()
    }

    pub fn frame(&mut self, millis: u64) {
        let step = TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis));
        self.app.insert_resource(step).update();
    }

    /// Runs frames for as long as the game asks for them.
    pub fn settle(&mut self) {
        for _ in 0..200 {
            self.frame(40);
            if self.get::<Awake>().is_asleep() {
                return;
            }
        }
        panic!("the game never went to sleep");
    }

    /// For screens that may never come to rest.
    pub fn settle_unless_playing(&mut self) {
        (0..12).for_each(|_| self.frame(40));
    }

    pub fn pad(&mut self, button: GamepadButton) {
        for value in [1.0, 0.0] {
            let change = RawGamepadButtonChangedEvent::new(Entity::PLACEHOLDER, button, value);
            self.app
                .world_mut()
                .write_message(RawGamepadEvent::from(change));
        }
        self.frame(16);
    }

    pub fn stick(&mut self, axis: GamepadAxis, value: f32) {
        let change = RawGamepadAxisChangedEvent::new(Entity::PLACEHOLDER, axis, value);
        self.app
            .world_mut()
            .write_message(RawGamepadEvent::from(change));
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let (world, window) = (self.app.world_mut(), self.window);
        let mut component = world.get_mut::<Window>(window).unwrap();
        component.resolution.set(width, height);
        world.write_message(WindowResized {
            window,
            width,
            height,
        });
    }

    pub fn key_message(&mut self, code: KeyCode, typed: &str, state: ButtonState, repeat: bool) {
        let logical_key = match typed {
            "" => Key::Unidentified(NativeKey::Unidentified),
            _ => Key::Character(typed.into()),
        };
        self.app.world_mut().write_message(KeyboardInput {
            key_code: code,
            logical_key,
            state,
            text: None,
            repeat,
            window: self.window,
        });
    }

    /// A press and a release, for the next frame.
    pub fn queue_key(&mut self, code: KeyCode, typed: &str) {
        self.key_message(code, typed, ButtonState::Pressed, false);
        self.key_message(code, typed, ButtonState::Released, false);
    }

    pub fn key(&mut self, code: KeyCode) {
        self.queue_key(code, "");
        self.frame(16);
    }

    /// A letter, from a key whose position means nothing.
    pub fn letter(&mut self, typed: &str) {
        self.queue_key(KeyCode::IntlRo, typed);
        self.frame(16);
    }

    pub fn play(&mut self, direction: Direction) {
        self.key(arrow(direction));
    }

    pub fn play_all(&mut self, moves: &[Direction]) {
        for &direction in moves {
            self.queue_key(arrow(direction), "");
        }
        self.frame(16);
    }

    /// As the platform does for pasted text and dropped files.
    pub fn act(&mut self, action: Action) {
        self.app
            .world_mut()
            .resource_mut::<ActionQueue>()
            .push_back(action);
        self.frame(16);
    }

    /// Taps its way through these controls.
    pub fn visit(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.tap(label));
    }

    /// All that a screen reader would find on the screen.
    pub fn words(&self) -> String {
        let mirror = self.get::<Mirror>();
        let labels: Vec<&str> = mirror
            .items
            .iter()
            .map(|item| item.label.as_str())
            .collect();
        format!("{}\n{}", labels.join("\n"), mirror.notice)
    }

    #[track_caller]
    pub fn assert_says(&self, expected: &str) {
        assert!(
            self.words().contains(expected),
            "no {expected:?} in:\n{}",
            self.words()
        );
    }

    /// Runs frames until another thread has brought something about.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..30_000 {
            self.frame(16);
            if is_done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        panic!("waited in vain on:\n{}", self.words());
    }

    /// Does the saving thread's work now, so that a test need not wait for it.
    pub fn finish_saving(&mut self) {
        self.get::<Saver>().with_library(Library::save);
        self.frame(16);
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let (window, force) = (self.window, None);
        self.send(TouchInput {
            phase,
            position,
            window,
            force,
            id,
        });
    }

    pub fn swipe(&mut self, from: Vec2, to: Vec2) {
        self.touch(1, TouchPhase::Started, from);
        self.touch(1, TouchPhase::Moved, from.midpoint(to));
        self.touch(1, TouchPhase::Ended, to);
        self.frame(16);
    }

    pub fn mouse_drag(&mut self, from: Vec2, to: Vec2) {
        let (window, button, delta) = (self.window, MouseButton::Left, None);
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.send(CursorMoved {
                window,
                position,
                delta,
            });
            self.send(MouseButtonInput {
                button,
                state,
                window,
            });
        }
        self.frame(16);
    }

    /// Where each of the page's controls is, in its order.
    pub fn control_areas(&mut self) -> Vec<Rect> {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(&ControlNode, &ComputedNode, &UiGlobalTransform)>();
        let mut nodes: Vec<_> = nodes.iter(world).collect();
        nodes.sort_by_key(|(control, ..)| control.0);
        (nodes.iter())
            .map(|(_, node, at)| Rect::from_center_size(at.translation, node.size))
            .collect()
    }

    pub fn area_of(&mut self, label: &str) -> Rect {
        let index = self
            .page()
            .controls()
            .position(|c| c.label.starts_with(label));
        let index = index.unwrap_or_else(|| panic!("no {label:?} in {:#?}", self.page()));
        self.control_areas()[index]
    }

    /// Scrolls to the control as a finger would, and taps it.
    pub fn tap(&mut self, label: &str) {
        self.frame(16);
        let window = self.app.world().get::<Window>(self.window).unwrap().size();
        let middle = window / 2.0;
        let centre = self.area_of(label).center();
        if !(70.0..window.y).contains(&centre.y) && label != "Back" {
            self.swipe(middle, middle + Vec2::Y * (middle.y - centre.y));
        }
        let centre = self.area_of(label).center();
        self.swipe(centre, centre);
    }

    /// Once the tweens have ended, there is one entity for each tile of a board, and no other.
    pub fn assert_shows(&mut self, board: twenty48::rules::Board) {
        self.settle();
        let size = board.size();
        let mut shown = vec![0; size * size];
        let poses = self.all::<Pose>();
        for pose in &poses {
            assert_eq!((pose.scale, pose.place), (1.0, pose.place.round()));
            shown[pose.place.y as usize * size + pose.place.x as usize] += 1 << pose.face;
        }
        assert_eq!(shown, board.values().collect::<Vec<u64>>());
        assert_eq!(poses.len(), board.values().filter(|&v| v != 0).count());
        assert_eq!(poses.len(), self.all::<Tile>().len());
    }

    pub fn assert_shows_game(&mut self) {
        self.settle();
        self.assert_shows(self.game().board());
    }
}
