//! A short message to the player, shown over the header.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    action::Action,
    app::{Act, ActSystems, FrameSystems},
    view::{idle::Awake, motion, style::Style},
};

/// How long good news stays, and the least that a problem does.
const READING_TIME: Duration = Duration::from_secs(3);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_systems(Act, dismiss_on_action.in_set(ActSystems::Interpret))
        .add_systems(Update, (expire, draw).chain().in_set(FrameSystems::Draw));
}

#[derive(Resource, Default)]
pub struct Notice {
    text: Option<String>,
    /// It waits for the player, who may be looking elsewhere.
    is_lasting: bool,
    shown_at: Option<Duration>,
}

impl Notice {
    pub fn news(&mut self, text: impl Into<String>) {
        *self = Self {
            text: Some(text.into()),
            ..default()
        };
    }

    /// Takes a message as the command line prints it, and makes a sentence of it.
    pub fn problem(&mut self, text: impl ToString) {
        let mut text = text.to_string();
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        if !text.ends_with('.') {
            text.push('.');
        }
        self.lasting(text);
    }

    pub fn lasting(&mut self, text: String) {
        self.news(text);
        self.is_lasting = true;
    }

    pub fn text(&self) -> Option<&str> {
        self.text.as_deref()
    }

    fn has_been_read(&self, time: &Time<Real>) -> bool {
        (self.shown_at).is_some_and(|shown_at| time.elapsed() >= shown_at + READING_TIME)
    }
}

#[derive(Component)]
struct Banner;

fn dismiss_on_action(action: Res<Action>, time: Res<Time<Real>>, mut notice: ResMut<Notice>) {
    if notice.has_been_read(&time) || (*action == Action::Back && notice.shown_at.is_some()) {
        *notice = Notice::default();
    }
}

fn expire(time: Res<Time<Real>>, mut notice: ResMut<Notice>, mut awake: ResMut<Awake>) {
    if notice.text.is_none() {
        return;
    }
    (notice.bypass_change_detection().shown_at).get_or_insert(time.elapsed());
    match notice.is_lasting {
        true => {}
        false if notice.has_been_read(&time) => *notice = Notice::default(),
        false => awake.wake_within(READING_TIME / 4),
    }
}

fn draw(
    mut commands: Commands,
    style: Style,
    notice: Res<Notice>,
    old: Query<Entity, With<Banner>>,
) {
    if !notice.is_changed() && !style.is_changed() {
        return;
    }
    old.iter().for_each(|old| commands.entity(old).despawn());
    let Some(text) = notice.text() else {
        return;
    };
    let (header, paint) = (style.layout.header, style.theme.highlight);
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(header.min.x),
        top: px((header.min.y - 64.0).max(6.0)),
        width: px(header.width()),
        min_height: px(56),
        padding: UiRect::axes(px(14), px(8)),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(14)),
        ..default()
    };
    commands.spawn((
        (Banner, node, GlobalZIndex(3), motion::settle_in()),
        BackgroundColor(paint.fill),
        children![(
            style.bold(text, 13.0, paint.ink),
            TextLayout::linebreak(LineBreak::WordOrCharacter)
        )],
    ));
}
