//! Hands the [`Narration`] to screen readers through AccessKit, and takes their requests.

use std::time::Duration;

use accesskit::{Action as Request, ActionData, Live, Node, NodeId, Role, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowCreated},
    winit::accessibility::{ACCESS_KIT_ADAPTERS, WinitActionRequestHandlers},
};

use crate::{
    game::{
        core::{Awake, FrameSystems, Input, InputQueue, waker},
        features::accessibility::{self, Area, Item, Narration},
        ui::{MoveFocus, Operate, Page, Translator},
    },
    text::{Language, words},
};

/// A control's id is this plus its index, so that it stays the same while its text changes.
const FIRST_CONTROL: u64 = 1 << 40;
const FIRST_OTHER: u64 = 1 << 41;

pub fn plugin(app: &mut App) {
    // Bevy would describe its own nodes, which know nothing of the board or of reading order.
    app.world_mut()
        .resource_mut::<ManageAccessibilityUpdates>()
        .set(false);
    app.add_systems(
        Update,
        wake_on_request
            .run_if(on_message::<WindowCreated>)
            .after(FrameSystems::Place),
    )
    .add_systems(
        Last,
        (queue_requests, send_tree)
            .chain()
            .in_set(FrameSystems::Publish),
    );
}

/// Neither a screen reader's arrival nor its requests wake the window, so a thread looks for them.
fn wake_on_request(world: &mut World) {
    let (requested, wake) = (
        world.resource::<AccessibilityRequested>().clone(),
        waker(world),
    );
    let handlers = world.resource::<WinitActionRequestHandlers>();
    let handlers: Vec<_> = handlers.values().cloned().collect();
    let watch = move || {
        while !requested.get() {
            std::thread::sleep(Duration::from_millis(500));
        }
        wake();
        loop {
            std::thread::sleep(Duration::from_millis(50));
            if handlers
                .iter()
                .any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty()))
            {
                wake();
            }
        }
    };
    let _ = std::thread::Builder::new()
        .name("screen reader".into())
        .spawn(watch);
}

fn queue_requests(
    mut requests: MessageReader<ActionRequest>,
    page: Res<Page>,
    mut queue: ResMut<InputQueue>,
    mut awake: ResMut<Awake>,
) {
    for request in requests.read() {
        let Some(index) = (request.target_node.0.checked_sub(FIRST_CONTROL))
            .filter(|&index| index < FIRST_CONTROL)
        else {
            continue;
        };
        let control = page.id_of(index as usize);
        queue.extend(match (request.action, &request.data) {
            (Request::Click, _) => Some(Input::request(Operate::Press(control))),
            (Request::Focus, _) => Some(Input::request(MoveFocus::To(control))),
            (Request::SetValue, &Some(ActionData::NumericValue(value))) => Some(Input::request(
                Operate::Slide(control, value.round() as usize),
            )),
            _ => None,
        });
        awake.stay();
    }
}

fn send_tree(
    (narration, translator): (Res<Narration>, Res<Translator>),
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(|| {
                tree(
                    &narration,
                    &translator,
                    NodeId(entity.to_bits()),
                    window.scale_factor(),
                )
            });
        }
    });
}

/// The whole tree under the window's node, in reading order.
fn tree(narration: &Narration, language: &Language, root: NodeId, scale_factor: f32) -> TreeUpdate {
    let mut nodes = Vec::new();
    let mut add = |id: Option<usize>, node: Node| {
        let id = NodeId(id.map_or(FIRST_OTHER + nodes.len() as u64, |index| {
            FIRST_CONTROL + index as u64
        }));
        nodes.push((id, node));
        id
    };
    // First, so that their ids never change and their news is spoken.
    let live = [&narration.announcement, &narration.notice].map(|text| {
        let mut node = labelled(Role::Status, text);
        // VoiceOver announces the value, and others the label.
        node.set_value(text.as_str());
        node.set_live(Live::Polite);
        add(None, node)
    });
    let mut children: Vec<NodeId> = narration
        .items
        .iter()
        .map(|item| add(item.control.map(|control| control.index), item_node(item)))
        .collect();
    if !narration.rows.is_empty() {
        let mut grid = labelled(Role::Grid, &language.say(&words::BOARD));
        set_area(&mut grid, narration.board_area);
        for cells in &narration.rows {
            let mut row = Node::new(Role::Row);
            cells
                .iter()
                .for_each(|text| row.push_child(add(None, labelled(Role::GridCell, text))));
            grid.push_child(add(None, row));
        }
        children.push(add(None, grid));
    }

    let mut window = labelled(Role::Window, &language.say(&words::WINDOW_TITLE));
    window.set_language(language.locale().tag);
    window.set_transform(accesskit::Affine::scale(scale_factor.into()));
    window.set_children([&children[..], &live].concat());
    let focus = narration
        .focus
        .map(|index| NodeId(FIRST_CONTROL + index as u64));
    // A sheet with no focused control is announced by its heading.
    let focus = focus
        .filter(|id| children.contains(id))
        .or(children.first().copied().filter(|_| narration.is_sheet));
    nodes.push((root, window));
    TreeUpdate {
        nodes,
        tree: None,
        tree_id: TreeId::ROOT,
        focus: focus.unwrap_or(root),
    }
}

fn labelled(role: Role, text: &str) -> Node {
    let mut node = Node::new(role);
    match role {
        Role::Label => node.set_value(text),
        _ => node.set_label(text),
    }
    node
}

fn set_area(node: &mut Node, area: Area) {
    let [left, top, width, height] = [area.left, area.top, area.width, area.height].map(f64::from);
    node.set_bounds(accesskit::Rect::new(left, top, left + width, top + height));
}

fn item_node(item: &Item) -> Node {
    let role = match item.role {
        accessibility::Role::Text => Role::Label,
        accessibility::Role::Heading => Role::Heading,
        accessibility::Role::Button => Role::Button,
        accessibility::Role::Slider => Role::Slider,
    };
    let mut node = labelled(role, &item.label);
    if let Some(area) = item.area {
        set_area(&mut node, area);
        node.add_action(Request::Focus);
        node.add_action(item.range.map_or(Request::Click, |_| Request::SetValue));
    }
    if let Some(range) = item.range {
        node.set_numeric_value(range.value as f64);
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(range.most as f64);
    }
    if let Some(is_chosen) = item.is_chosen {
        node.set_toggled(is_chosen.into());
    }
    if item.is_disabled {
        node.set_disabled();
    }
    node
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::tour::tour;

    #[test]
    fn screen_readers_get_every_control_and_cell_of_every_screen() {
        tour(Language::english, |rig| {
            rig.frame(16);
            let tree = tree(rig.get(), &Language::english(), NodeId(0), 1.0);
            let with_role = |roles: &[Role]| -> Vec<String> {
                let nodes = tree
                    .nodes
                    .iter()
                    .filter(|(_, node)| roles.contains(&node.role()));
                nodes
                    .map(|(_, node)| node.label().unwrap().to_owned())
                    .collect()
            };
            let spoken = with_role(&[Role::Button, Role::Slider]);
            assert_eq!(spoken.len(), rig.page().controls().count());
            assert!(
                rig.page()
                    .controls()
                    .zip(&spoken)
                    .all(|(control, label)| label.contains(&control.label.to_string()))
            );
            assert_eq!(
                with_role(&[Role::GridCell]).len(),
                rig.get::<Narration>().rows.len().pow(2)
            );

            // AccessKit panics on a tree in which a node has no parent, or two.
            let mut children: Vec<NodeId> = tree
                .nodes
                .iter()
                .flat_map(|(_, node)| node.children())
                .copied()
                .collect();
            let mut ids: Vec<NodeId> = tree.nodes.iter().map(|(id, _)| *id).collect();
            children.push(NodeId(0));
            children.sort();
            ids.sort();
            assert!(children == ids && ids.is_sorted_by(|a, b| a < b) && ids.contains(&tree.focus));
        });
    }
}
