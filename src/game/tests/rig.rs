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
    time::TimeUpdateStrategy,
    window::{WindowEvent, WindowResized},
};

use crate::{
    coach::thread::CoachThread,
    game::{
        self,
        accessibility::Narration,
        advice::CoachLink,
        board::{Pose, Tile},
        engine,
        history::Receive,
        idle::Awake,
        input::{Input, InputQueue},
        intent::Intent,
        launch::Launch,
        services::Abilities,
        transfer::Transfer,
        turn::CurrentGame,
        ui::{ControlId, Page},
    },
    rules::{Board, Direction, Game, Setup},
    storage::tests::support::TestStore,
    text::Language,
};

/// Longer than a double tap.
const BETWEEN_TAPS: Duration = Duration::from_millis(450);

/// What the game asked of the platform.
#[derive(Resource, Default)]
pub struct Transfers(pub Vec<Transfer>);

/// The game with no platform, and so with no saving thread: each frame saves for itself.
pub fn unfinished_app(store: TestStore, asked_for: Option<Setup>) -> App {
    let mut app = App::new();
    app.add_plugins(engine::headless_plugins());
    let launch = Launch {
        library: store.library(),
        language: Language::english(),
        entropy: store.entropy(),
        asked_for,
        carried_over: None,
    };
    launch.prepare(&mut app);
    app.init_resource::<Abilities>().add_plugins(game::plugin);
    app
}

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
        Self::on(TestStore::default(), Some(setup))
    }

    pub fn on(store: TestStore, setup: Option<Setup>) -> Self {
        let mut app = unfinished_app(store, setup);
        app.insert_resource(CoachLink(Box::new(CoachThread::start(|| {}))))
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

    pub fn title(&self) -> String {
        self.page().title.to_string()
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
        self.send(KeyboardInput {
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

    pub fn act(&mut self, intent: impl Into<Intent>) {
        self.app
            .world_mut()
            .resource_mut::<InputQueue>()
            .push_back(Input::Request(intent.into()));
        self.frame(16);
    }

    /// As the platform does for pasted text and dropped files.
    pub fn receive(&mut self, text: impl AsRef<[u8]>) {
        self.act(Receive(text.as_ref().into()));
    }

    /// Taps its way through these controls.
    pub fn visit(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.tap(label));
    }

    /// All that a screen reader would find on the screen.
    pub fn words(&self) -> String {
        let narration = self.get::<Narration>();
        let labels: Vec<&str> = narration
            .items
            .iter()
            .map(|item| item.label.as_str())
            .collect();
        format!("{}\n{}", labels.join("\n"), narration.notice)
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
        let mut nodes = world.query::<(&ControlId, &ComputedNode, &UiGlobalTransform)>();
        let mut nodes: Vec<_> = nodes.iter(world).collect();
        nodes.sort_by_key(|(control, ..)| control.index);
        (nodes.iter())
            .map(|(_, node, at)| Rect::from_center_size(at.translation, node.size))
            .collect()
    }

    pub fn area_of(&mut self, label: &str) -> Rect {
        let index = self
            .page()
            .controls()
            .position(|c| c.label.to_string().starts_with(label));
        let index = index.unwrap_or_else(|| panic!("no {label:?} in:\n{}", self.words()));
        self.control_areas()[index]
    }

    /// Scrolls to the control as a finger would, and taps it.
    pub fn tap(&mut self, label: &str) {
        self.pause(BETWEEN_TAPS);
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

    /// The label of the control with the focus, which has the only ring.
    pub fn focused(&mut self) -> String {
        self.frame(16);
        let rings = self
            .all::<Outline>()
            .into_iter()
            .filter(|ring| ring.color != Color::NONE);
        assert_eq!(rings.count(), 1, "on {}", self.title());
        let index = self.get::<Narration>().focus.unwrap();
        self.page().controls().nth(index).unwrap().label.to_string()
    }

    /// Tabs to a control, and presses it.
    pub fn press(&mut self, label: &str) {
        for _ in 0..=self.page().controls().count() {
            self.key(KeyCode::Tab);
            if self.focused().starts_with(label) {
                return self.key(KeyCode::Enter);
            }
        }
        panic!("no {label:?} in:\n{}", self.words());
    }

    /// Once the tweens have ended, there is one entity for each tile of a board, and no other.
    pub fn assert_shows(&mut self, board: Board) {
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
