//! An app with the core's plugins, and short ways to play it and to look at it.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::WindowEvent,
};
use twenty48::{
    game::core::*,
    rules::{Board, Direction},
};

pub const ARROWS: [KeyCode; 4] = [
    KeyCode::ArrowLeft,
    KeyCode::ArrowRight,
    KeyCode::ArrowUp,
    KeyCode::ArrowDown,
];

pub struct TestGame(pub App);

impl TestGame {
    /// A game on a board such as `"2 2 0/0 0 0/0 0 0"`, with its tiles at rest. Its new tiles are always the same.
    pub fn on(board: &str) -> Self {
        let mut app = App::new();
        app.insert_resource(Seeds::new(1))
            .add_plugins((headless_plugins(), core_plugin));
        app.finish();
        app.cleanup();
        let mut game = Self(app);
        let start = Input::request(NewGame::On(board.parse().unwrap()));
        game.0
            .world_mut()
            .resource_mut::<InputQueue>()
            .push_back(start);
        game.settle();
        game
    }

    /// Presses and releases a key. The game sees that in its next frame.
    pub fn press(&mut self, key_code: KeyCode) {
        self.press_key(key_code, Key::Unidentified(NativeKey::Unidentified));
    }

    /// Presses and releases the key that types a letter.
    pub fn type_letter(&mut self, letter: &str) {
        self.press_key(KeyCode::IntlRo, Key::Character(letter.into()));
    }

    fn press_key(&mut self, key_code: KeyCode, logical_key: Key) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, window) = (logical_key.clone(), Entity::PLACEHOLDER);
            self.send(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window,
            });
        }
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput {
            phase,
            position,
            window: Entity::PLACEHOLDER,
            force: None,
            id: 1,
        });
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        self.0.world_mut().write_message(event.into());
    }

    /// Runs one frame, this many milliseconds after the last.
    pub fn frame(&mut self, millis: u64) {
        let step = TimeUpdateStrategy::ManualDuration(Duration::from_millis(millis));
        self.0.insert_resource(step).update();
    }

    /// Runs frames until the game asks for no more.
    pub fn settle(&mut self) {
        for _ in 0..100 {
            self.frame(40);
            if self.get::<Awake>().is_asleep() {
                return;
            }
        }
        panic!("the game never came to rest");
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    /// A copy of one kind of component, from every entity that has it.
    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        let world = self.0.world_mut();
        world.query::<&C>().iter(world).cloned().collect()
    }

    pub fn board(&self) -> Board {
        self.get::<CurrentGame>().game().board()
    }

    pub fn moves(&self) -> &[Direction] {
        self.get::<CurrentGame>().game().moves()
    }

    /// How the tile that shows this number is drawn.
    pub fn pose_of(&mut self, number: u64) -> Option<Pose> {
        self.all::<Pose>()
            .into_iter()
            .find(|pose| 1 << pose.face == number)
    }

    /// Lets the tweens end, and checks that there is one entity for each tile of the board, and no other.
    pub fn assert_shows_board(&mut self) {
        self.settle();
        let board = self.board();
        let mut shown = vec![0; board.rows() * board.columns()];
        for pose in self.all::<Pose>() {
            assert_eq!((pose.scale, pose.place), (1.0, pose.place.round()));
            let cell = pose.place.y as usize * board.columns() + pose.place.x as usize;
            assert_eq!(std::mem::replace(&mut shown[cell], 1 << pose.face), 0);
        }
        assert_eq!(shown, Vec::from_iter(board.values()));
        assert_eq!(self.all::<Pose>().len(), self.all::<Tile>().len());
    }
}
