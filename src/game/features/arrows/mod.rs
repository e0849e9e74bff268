//! Four buttons that slide the tiles, for a player who can only tap or click. A setting shows them.
//!
//! In the game they stand under the board, in room that the layout keeps free. A screen with a board of
//! its own puts them on its page with [`arrow_row`].

#[cfg(test)]
mod tests;

use crate::game::{features::settings::ActiveSettings, prelude::*};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, keep_room.in_set(FrameSystems::Tick));
    UNDER_BOARD.fill(app, 10, |world| {
        // A move would leave autoplay's own copy of the game behind.
        let is_playing = *world.resource::<State<GameState>>() == GameState::Playing
            && world.resource::<Screens>().is_empty();
        Some(Block::UnderBoard(arrows(
            world.resource(),
            is_playing,
            Move,
        )?))
    });
    #[cfg(test)]
    tests::join_tour(app);
}

/// The row of arrows for a page, if the player wants it. `slide` makes the intent of each.
pub fn arrow_row<I: Into<Intent>>(
    settings: &ActiveSettings,
    is_enabled: bool,
    slide: impl Fn(Direction) -> I,
) -> Option<Block> {
    arrows(settings, is_enabled, slide).map(Block::Buttons)
}

fn arrows<I: Into<Intent>>(
    settings: &ActiveSettings,
    is_enabled: bool,
    slide: impl Fn(Direction) -> I,
) -> Option<Vec<Control>> {
    let ways = [
        (Direction::Left, words::SLIDE_LEFT),
        (Direction::Up, words::SLIDE_UP),
        (Direction::Down, words::SLIDE_DOWN),
        (Direction::Right, words::SLIDE_RIGHT),
    ];
    let arrow =
        |(way, label)| Control::icon(Icon::Arrow(way), label, slide(way)).enabled_if(is_enabled);
    settings.shows_arrows.then(|| ways.map(arrow).into())
}

fn keep_room(settings: Res<ActiveSettings>, mut foot: ResMut<HasFoot>) {
    foot.0 = settings.shows_arrows;
}
