//! What a player would see or hear on the screen.

use super::rig::Rig;
use crate::game::{features::accessibility::Narration, prelude::*};

impl Rig {
    pub fn title(&self) -> String {
        self.page().title.to_string()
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
        let labels = Vec::from_iter(
            self.page()
                .controls()
                .map(|control| control.label.to_string()),
        );
        let exact = labels.iter().position(|other| other == label);
        let index = exact.or(labels.iter().position(|other| other.starts_with(label)));
        let index = index.unwrap_or_else(|| panic!("no {label:?} in:\n{}", self.words()));
        self.control_areas()[index]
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

    /// Once the tweens have ended, there is one entity for each tile of a board, and no other.
    pub fn assert_shows(&mut self, board: Board) {
        self.settle();
        let (size, mut shown) = (board.columns(), vec![0; board.cells().len()]);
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
