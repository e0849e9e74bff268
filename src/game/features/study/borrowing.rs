//! Lets a screen show a board of its own in the place of the game's.
//!
//! Such a screen has the component [`BorrowsBoard`]. The highest one that is open fills [`StudiedBoard`],
//! and the tiles follow that. When it closes, the tiles go back to the game in play by themselves.

use bevy::ecs::message::MessageCursor;

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    let after_intent = (find_studied_board, show_board).chain();
    app.init_resource::<StudiedBoard>()
        .add_systems(
            AfterIntent,
            after_intent
                .after(IntentSystems::React)
                .before(IntentSystems::Follow),
        )
        .add_systems(
            Update,
            find_studied_board
                .after(FrameSystems::Measure)
                .before(DescribePage),
        );
}

/// Marks a screen that borrows the board. The function is given the screen's entity, and says what it shows.
#[derive(Component)]
pub struct BorrowsBoard(pub fn(&World, Entity) -> Option<Studied>);

/// The borrowed board, or `None` while the game in play is on show.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct StudiedBoard(Option<Studied>);

#[derive(Clone, Copy, PartialEq)]
pub struct Studied {
    pub board: Board,
    /// What the coach is to be asked, if anything.
    pub question: Option<Question>,
    pub marking: Marking,
    /// Whether another board is a new task, whose tiles grow in. Otherwise they appear at once.
    pub is_task: bool,
}

/// What is drawn over a borrowed board.
#[derive(Clone, Copy, PartialEq)]
pub enum Marking {
    None,
    /// A ring around this cell.
    Cell(usize),
    /// The coach's best move, and the move that was played if there was one.
    Compared(Option<Direction>),
    /// A move that is shown as sound, whatever its grade.
    Approved(Direction),
}

impl StudiedBoard {
    pub fn question(&self) -> Option<Question> {
        self.0?.question
    }
}

fn find_studied_board(world: &mut World) {
    let mut screens = world.resource::<Screens>().iter().rev();
    let studied =
        screens.find_map(|&(screen, _)| world.get::<BorrowsBoard>(screen)?.0(world, screen));
    world
        .resource_mut::<StudiedBoard>()
        .set_if_neq(StudiedBoard(studied));
}

/// A move writes its own `BoardChange`. This writes one for any other change of the board on show.
fn show_board(
    (studied, current): (Res<StudiedBoard>, Res<CurrentGame>),
    (mut cursor, mut shown): (Local<MessageCursor<BoardChange>>, Local<Option<Board>>),
    mut changes: ResMut<Messages<BoardChange>>,
) {
    *shown = cursor
        .read(&changes)
        .filter_map(BoardChange::board)
        .last()
        .or(*shown);
    let change = match studied.0 {
        Some(Studied {
            board,
            is_task: true,
            ..
        }) => BoardChange::Replaced(board),
        Some(Studied { board, .. }) => BoardChange::Jumped(board),
        None => BoardChange::Replaced(current.game().board()),
    };
    if std::mem::replace(&mut *shown, change.board()) != change.board() {
        changes.write(change);
    }
}
