//! Works the page by keys, a gamepad or the wheel: the focus, scrolling, Enter and Back.
//!
//! These systems run around the features' own in [`RouteInput`], so a screen's own keys come first. The
//! last of them keeps what is left from the game in play while a screen is open.

use bevy::prelude::*;

use super::{
    focus::{Focus, MoveFocus},
    notice::Notice,
    page::{Page, PageKind},
    screens::Screens,
    scroll::Scroll,
};
use crate::{game::core::*, keymap::KeyCommand};

pub fn plugin(app: &mut App) {
    use RouteSystems::*;
    app.add_systems(RouteInput, bind_page_keys.after(Capture).before(Bind))
        .add_systems(
            RouteInput,
            (dismiss_notice, leave_focus).chain().in_set(Watch),
        )
        .add_systems(RouteInput, work_page.after(Claim).before(Play));
}

fn bind_page_keys(mut routing: Routing, page: Res<Page>) {
    routing.capture(|input| {
        Some(match input {
            Input::Key(key) if key.press.position == "Tab" => match key.chord {
                Chord::None => Signal::request(MoveFocus::Next),
                Chord::Shift => Signal::request(MoveFocus::Previous),
                _ => return None,
            },
            Input::Pad(GamepadButton::RightTrigger) => Signal::request(MoveFocus::Next),
            Input::Pad(GamepadButton::LeftTrigger) => Signal::request(MoveFocus::Previous),
            Input::Wheel(pixels) => Signal::request(Scroll::By(*pixels)),
            _ => return None,
        })
    });
    // The arrows work a sheet whatever they are bound to, so that no binding locks a player out.
    routing.capture_key(|key| {
        Some(match (key.press.position.as_str(), page.kind) {
            (_, PageKind::Toolbar | PageKind::Panel) => return None,
            ("ArrowLeft", PageKind::Sheet) => Signal::Command(KeyCommand::Left),
            ("ArrowRight", PageKind::Sheet) => Signal::Command(KeyCommand::Right),
            ("ArrowUp", PageKind::Sheet) => Signal::Command(KeyCommand::Up),
            ("ArrowDown", PageKind::Sheet) => Signal::Command(KeyCommand::Down),
            ("PageUp", _) => Signal::request(Scroll::PageUp),
            ("PageDown", _) => Signal::request(Scroll::PageDown),
            ("Home", _) => Signal::request(Scroll::ToTop),
            ("End", _) => Signal::request(Scroll::ToEnd),
            _ => return None,
        })
    });
}

/// Back closes one thing at a time, and a notice that waits for the player comes first.
fn dismiss_notice(mut routing: Routing, mut notice: ResMut<Notice>) {
    let Some(is_back) = routing.signal().map(|signal| *signal == Signal::Back) else {
        return;
    };
    if is_back && notice.is_waiting() {
        routing.discard();
    }
    if is_back || notice.has_been_read() {
        notice.dismiss();
    }
}

/// Takes the focus away when the player turns to the board, so that Enter presses no forgotten button.
fn leave_focus(routing: Routing, page: Res<Page>, focus: Res<Focus>, mut commands: Commands) {
    let is_for_board =
        |signal: &Signal| signal.direction().is_some() || matches!(signal, Signal::Typed(_));
    let leaves = matches!(page.kind, PageKind::Toolbar | PageKind::Study) && !page.keeps_focus;
    if leaves && focus.0.is_some() && routing.signal().is_some_and(is_for_board) {
        commands.queue(Intent::from(MoveFocus::Away));
    }
}

fn work_page(mut routing: Routing, page: Res<Page>, focus: Res<Focus>, screens: Res<Screens>) {
    routing.claim(|signal| match (signal, focus.0) {
        (Signal::Confirm, Some(index)) => page.intent_of(page.id_of(index)),
        (Signal::Confirm, None) => page.on_confirm.clone(),
        (Signal::Back, _) => page.on_back.clone(),
        (Signal::Command(_), _) if page.kind == PageKind::Sheet => {
            Some(MoveFocus::Towards(signal.direction()?).into())
        }
        (Signal::Request(intent) | Signal::Typed(intent), _) => Some(intent.clone()),
        _ => None,
    });
    if !screens.is_empty() {
        routing.discard();
    }
}
