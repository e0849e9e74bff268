//! Closes the window, but asks first if that would lose a game.

use bevy::window::WindowCloseRequested;

use super::{
    export::{failure, ways_out},
    status::SaveStatus,
    writing::Autosave,
};
use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_screen::<QuitScreen, _>(quit_page)
        .add_observer(quit)
        .add_systems(RouteInput, capture_shortcut.in_set(RouteSystems::Capture))
        .add_systems(
            PreUpdate,
            ask_to_quit
                .run_if(on_message::<WindowCloseRequested>)
                .in_set(FrameSystems::Tick),
        );
}

/// Warns of unsaved games.
#[derive(Component)]
pub struct QuitScreen;

/// Asks to quit. Asking again on the screen that warns of unsaved games quits anyway.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Quit;

fn ask_to_quit(mut commands: Commands) {
    commands.queue(Intent::from(Quit));
}

fn quit(
    _: On<Quit>,
    autosave: Res<Autosave>,
    screens: Res<Screens>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    match autosave.save_before_exit().unsaved_games {
        1.. if !screens.is_top::<QuitScreen>() => _ = commands.spawn(QuitScreen),
        _ => _ = exit.write(AppExit::Success),
    }
}

fn capture_shortcut(mut routing: Routing) {
    routing.capture_shortcut('q', &[Chord::Control], Quit);
}

fn quit_page(saving: Res<SaveStatus>) -> Page {
    let answers = [
        Control::new(words::LEAVE_STAY, Navigate::Back),
        Control::new(words::LEAVE_ANYWAY, Quit),
    ];
    let page = sheet(words::LEAVE_TITLE, failure(&saving));
    page.and(ways_out(&saving)).and([buttons(answers)])
}
