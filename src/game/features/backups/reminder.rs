//! Tells the players whose browser may lose their games, once and quietly.

#![cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, reason = "only a browser has such risks")
)]

use crate::game::prelude::*;

/// A game with fewer moves is not worth a backup, or a browser's question about keeping storage.
pub const MOVES_WORTH_KEEPING: usize = 50;
/// The warning stays for this many moves, unless the player looks at the backup screen first.
const MOVES_ON_SHOW: usize = 50;

pub fn plugin(app: &mut App) {
    // Only the toolbar has the status line.
    let is_line_in_view = (no_screen_is_open.and_then(in_state(GameState::Playing)))
        .and_then(not(resource_exists::<Celebration>));
    app.add_systems(
        AfterIntent,
        show_for_a_while
            .run_if(is_line_in_view)
            .in_set(IntentSystems::Follow),
    );
    STATUS_LINE.fill(app, 30, |world| {
        Some(StorageWarning::on_show(world)?.phrase())
    });
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum StorageRisk {
    /// Safari erases a site's data after seven days of use without a visit.
    ErasedWhenUnused,
    /// An iPhone's home-screen app does not see what was saved in Safari.
    StartsEmpty,
    /// In another site's frame, Safari keeps what is saved only until it quits.
    ErasedOnQuit,
}

/// A resource that exists only where the browser has such a risk.
#[derive(Resource)]
pub struct StorageWarning {
    risk: StorageRisk,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    NotYet,
    /// The warning has been shown since the game had this many moves.
    OnShow(usize),
    Told,
}

impl StorageWarning {
    pub fn new(risk: StorageRisk, was_told: bool) -> Self {
        Self {
            risk,
            stage: if was_told { Stage::Told } else { Stage::NotYet },
        }
    }

    /// The warning, if there is one and it is being shown.
    pub fn on_show(world: &World) -> Option<&Self> {
        world
            .get_resource::<Self>()
            .filter(|warning| warning.is_on_show())
    }

    pub fn put_away(&mut self) {
        self.stage = Stage::Told;
    }

    pub fn is_on_show(&self) -> bool {
        matches!(self.stage, Stage::OnShow(_))
    }

    pub fn phrase(&self) -> Phrase {
        match self.risk {
            StorageRisk::ErasedWhenUnused => words::STORAGE_ERASED_WHEN_UNUSED,
            StorageRisk::StartsEmpty => words::STORAGE_STARTS_EMPTY,
            StorageRisk::ErasedOnQuit => words::STORAGE_ERASED_ON_QUIT,
        }
    }

    /// Whether the risk would go if the game had a tab of its own.
    pub fn is_of_frame(&self) -> bool {
        self.risk == StorageRisk::ErasedOnQuit
    }
}

fn show_for_a_while(mut warning: If<ResMut<StorageWarning>>, current: Res<CurrentGame>) {
    let moves = current.game().moves().len();
    let is_due = warning.risk != StorageRisk::ErasedWhenUnused || moves >= MOVES_WORTH_KEEPING;
    match warning.stage {
        Stage::NotYet if is_due => warning.stage = Stage::OnShow(moves),
        Stage::OnShow(since) if moves.abs_diff(since) >= MOVES_ON_SHOW => {
            warning.stage = Stage::Told
        }
        Stage::NotYet | Stage::OnShow(_) | Stage::Told => {}
    }
}
