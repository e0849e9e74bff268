//! A game's first undo, hint or autoplay makes it assisted for good. Early in the game the player is
//! told so, and once there is something to lose, asked first.

use bevy::prelude::*;

use super::{
    autoplay::{Pace, StartAutoplay},
    hint::AskHint,
};
use crate::{
    game::{
        app::{AfterIntent, IntentSystems, Mode, Navigate, Notice, Opened},
        turn::{BoardChange, CurrentGame, Undo},
    },
    storage::Millis,
    text::words,
};

const MOVES_WORTH_A_QUESTION: usize = 50;

pub fn plugin(app: &mut App) {
    let withdraw = |mut commands: Commands| commands.remove_resource::<HelpOffer>();
    app.add_observer(ask_for_help)
        .add_observer(answer)
        .add_observer(move |_: On<Opened>, commands: Commands| withdraw(commands))
        .add_systems(
            AfterIntent,
            (
                withdraw.run_if(on_message::<BoardChange>),
                tell_of_first_help,
            )
                .chain()
                .after(IntentSystems::Stage)
                .before(IntentSystems::Follow),
        );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Help {
    Undo,
    Hint,
    Autoplay(Pace),
}

/// Exists while the player is being asked. A move declines it.
#[derive(Resource)]
pub struct HelpOffer(pub Help);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum AnswerOffer {
    Accept,
    Decline,
}

/// A game that has ended keeps its result, whatever help comes after.
fn is_worth_a_question(current: &CurrentGame) -> bool {
    current.game().line().len() >= MOVES_WORTH_A_QUESTION && !current.saved().ended_unassisted
}

fn ask_for_help(help: On<Help>, current: Res<CurrentGame>, mut commands: Commands) {
    if current.record().is_assisted() || !is_worth_a_question(&current) {
        return give(*help, &mut commands);
    }
    commands.trigger(Navigate::ToBoard);
    commands.insert_resource(HelpOffer(*help));
}

fn answer(answer: On<AnswerOffer>, offer: If<Res<HelpOffer>>, mut commands: Commands) {
    commands.remove_resource::<HelpOffer>();
    if *answer == AnswerOffer::Accept {
        give(offer.0.0, &mut commands);
    }
}

fn give(help: Help, commands: &mut Commands) {
    match help {
        Help::Undo => commands.trigger(Undo),
        Help::Hint => commands.trigger(AskHint),
        Help::Autoplay(pace) => commands.trigger(StartAutoplay(pace)),
    }
}

/// `unassisted` is the start and seed of the game in play, for as long as that has had no help.
fn tell_of_first_help(
    (current, mode): (Res<CurrentGame>, Res<State<Mode>>),
    mut unassisted: Local<Option<(Millis, u64)>>,
    mut notice: ResMut<Notice>,
) {
    let game = Some((current.saved().started, current.game().setup().seed));
    let before = std::mem::replace(
        &mut *unassisted,
        game.filter(|_| !current.record().is_assisted()),
    );
    if before == game
        && unassisted.is_none()
        && *mode == Mode::Play
        && !is_worth_a_question(&current)
    {
        notice.news(words::FIRST_HELP);
    }
}
