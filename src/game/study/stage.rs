//! Which board is on show: an open study screen's, or else the game's.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    drill::Drilling, editor::Editor, follow::Following, practice::Practice, replay::Replay,
    sandbox::Sandbox,
};
use crate::{
    coach::Question,
    game::{
        app::{AfterIntent, IntentSystems, Screen, Screens},
        turn::{BoardChange, CurrentGame},
    },
    rules::Board,
};

pub fn plugin(app: &mut App) {
    let show = |In(change): In<Option<BoardChange>>, mut changes: MessageWriter<BoardChange>| {
        changes.write_batch(change);
    };
    app.add_systems(
        AfterIntent,
        catch_up.pipe(show).in_set(IntentSystems::Stage),
    );
}

#[derive(SystemParam)]
pub struct Stage<'w> {
    screens: Res<'w, Screens>,
    pub replay: Option<Res<'w, Replay>>,
    pub sandbox: Option<Res<'w, Sandbox>>,
    pub practice: Option<Res<'w, Practice>>,
    pub drilling: Option<Res<'w, Drilling>>,
    pub following: Option<Res<'w, Following>>,
    pub editor: Res<'w, Editor>,
}

impl Stage<'_> {
    /// The highest of the open screens that borrow the board.
    pub fn holder(&self) -> Option<&Screen> {
        self.screens.iter().rfind(|screen| screen.borrows_board())
    }

    pub fn board(&self) -> Option<Board> {
        match self.holder()? {
            Screen::Analysis => Some(self.replay.as_ref()?.record.game.board()),
            Screen::Trying => Some(self.sandbox.as_ref()?.game.board()),
            Screen::Puzzle => self.practice.as_ref().map(|practice| practice.board),
            Screen::Drill => Some(self.drilling.as_ref()?.board()),
            Screen::Follow => Some(self.following.as_ref()?.board()),
            _ => Some(self.editor.board),
        }
    }

    /// What the coach may be asked about the board on show.
    pub fn question(&self) -> Option<Question> {
        match self.holder()? {
            Screen::Analysis => self
                .replay
                .as_ref()
                .filter(|replay| !replay.is_playing)?
                .question(),
            Screen::Trying => Some(self.sandbox.as_ref()?.question()),
            Screen::Puzzle => self.practice.as_ref()?.question(),
            Screen::Drill => self.drilling.as_ref()?.question(),
            Screen::Follow => self.following.as_ref()?.question(),
            _ => None,
        }
    }
}

/// A move writes its own `BoardChange`. This writes one for any other change of the board on show.
fn catch_up(
    mut changes: MessageReader<BoardChange>,
    (stage, current): (Stage, Res<CurrentGame>),
    mut shown: Local<Option<Board>>,
) -> Option<BoardChange> {
    *shown = changes
        .read()
        .filter_map(BoardChange::board)
        .last()
        .or(*shown);
    let (board, change): (_, fn(Board) -> BoardChange) = match stage.board() {
        Some(board) if matches!(stage.holder(), Some(Screen::Puzzle | Screen::Drill)) => {
            (board, BoardChange::Replaced)
        }
        Some(board) => (board, BoardChange::Jumped),
        None => (current.game().board(), BoardChange::Replaced),
    };
    (shown.replace(board) != Some(board)).then(|| change(board))
}
