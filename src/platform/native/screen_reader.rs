//! Hands the [`Mirror`] to screen readers through AccessKit, and takes their requests.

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
    action::{Action, ActionQueue},
    mirror::{self, Area, Item, Mirror, MirrorSystems},
    view::idle::{Awake, Waker},
    widgets::Page,
    words,
};

/// A control's id is this plus its index, so that it stays the same while its text changes.
const FIRST_CONTROL: u64 = 1 << 40;
const FIRST_OTHER: u64 = 1 << 41;

pub fn plugin(app: &mut App) {
    // Bevy would describe its own nodes, which know nothing of the board or of reading order.
    app.world_mut()
        .resource_mut::<ManageAccessibilityUpdates>()
        .set(false);
    app.add_systems(Update, wake_on_request.run_if(on_message::<WindowCreated>))
        .add_systems(Last, queue_requests.before(MirrorSystems))
        .add_systems(Last, send_tree.after(MirrorSystems));
}

/// Neither a screen reader's arrival nor its requests wake the window, so a thread looks for them.
fn wake_on_request(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Waker,
) {
    let (requested, wake) = (requested.clone(), waker.handle());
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
    mut queue: ResMut<ActionQueue>,
    mut awake: ResMut<Awake>,
) {
    for request in requests.read() {
        let Some(index) = (request.target_node.0.checked_sub(FIRST_CONTROL))
            .filter(|&index| index < FIRST_CONTROL)
        else {
            continue;
        };
        let index = index as usize;
        queue.extend(match (request.action, &request.data) {
            (Request::Click, _) => Some(page.action_of(index)),
            (Request::Focus, _) => Some(Action::Focus(Some(index))),
            (Request::SetValue, &Some(ActionData::NumericValue(value))) => page
                .slider(index)
                .map(|slider| slider.action_at(value as f32 / slider.most.max(1) as f32)),
            _ => None,
        });
        awake.stay();
    }
}

fn send_tree(
    mirror: Res<Mirror>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity) {
            adapter.update_if_active(|| {
                tree(&mirror, NodeId(entity.to_bits()), window.scale_factor())
            });
        }
    });
}

/// The whole tree under the window's node, in reading order.
pub fn tree(mirror: &Mirror, root: NodeId, scale_factor: f32) -> TreeUpdate {
    let mut nodes = Vec::new();
    let mut add = |id: Option<usize>, node: Node| {
        let id = NodeId(id.map_or(FIRST_OTHER + nodes.len() as u64, |index| {
            FIRST_CONTROL + index as u64
        }));
        nodes.push((id, node));
        id
    };
    // First, so that their ids never change and their news is spoken.
    let live = [&mirror.announcement, &mirror.notice].map(|text| {
        let mut node = labelled(Role::Status, text);
        node.set_live(Live::Polite);
        add(None, node)
    });
    let mut children: Vec<NodeId> = mirror
        .items
        .iter()
        .map(|item| add(item.control, item_node(item)))
        .collect();
    if !mirror.rows.is_empty() {
        let mut grid = labelled(Role::Grid, words::BOARD);
        set_area(&mut grid, mirror.board_area);
        for cells in &mirror.rows {
            let mut row = Node::new(Role::Row);
            cells
                .iter()
                .for_each(|text| row.push_child(add(None, labelled(Role::GridCell, text))));
            grid.push_child(add(None, row));
        }
        children.push(add(None, grid));
    }

    let mut window = labelled(Role::Window, words::WINDOW_TITLE);
    window.set_transform(accesskit::Affine::scale(scale_factor.into()));
    window.set_children([&children[..], &live].concat());
    let focus = mirror
        .focus
        .map(|index| NodeId(FIRST_CONTROL + index as u64));
    // A sheet with no focused control is announced by its heading.
    let focus = focus
        .filter(|id| children.contains(id))
        .or(children.first().copied().filter(|_| mirror.is_sheet));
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
    let [left, top, width, height] = area.map(f64::from);
    node.set_bounds(accesskit::Rect::new(left, top, left + width, top + height));
}

fn item_node(item: &Item) -> Node {
    let role = match item.role {
        mirror::Role::Text => Role::Label,
        mirror::Role::Heading => Role::Heading,
        mirror::Role::Button => Role::Button,
        mirror::Role::Slider => Role::Slider,
    };
    let mut node = labelled(role, &item.label);
    if let Some(area) = item.area {
        set_area(&mut node, area);
        node.add_action(Request::Focus);
        node.add_action(item.range.map_or(Request::Click, |_| Request::SetValue));
    }
    if let Some([value, most]) = item.range {
        node.set_numeric_value(value as f64);
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(most as f64);
    }
    if let Some(is_chosen) = item.is_chosen {
        node.set_toggled(is_chosen.into());
    }
    if item.is_disabled {
        node.set_disabled();
    }
    node
}
