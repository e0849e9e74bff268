//! A game's first undo, hint or autoplay makes it assisted for good. Early in the game the player is
//! told so, and once there is something to lose, asked first.

use super::{
    autoplay::{Pace, StartAutoplay},
    hint::AskHint,
};
use crate::{
    game::{
        features::{accessibility::Announcements, saved_games::THIS_GAME, saving::CurrentSave},
        prelude::*,
    },
    storage::{Millis, Summary},
};

const MOVES_WORTH_A_QUESTION: usize = 50;

pub fn plugin(app: &mut App) {
    let withdraw = |mut commands: Commands| commands.remove_resource::<HelpOffer>();
    app.add_observer(ask_for_help)
        .add_observer(answer)
        .add_observer(move |_: On<Add, Screen>, commands: Commands| withdraw(commands))
        .add_systems(
            RouteInput,
            claim_keys
                .run_if(no_screen_is_open)
                .in_set(RouteSystems::Claim),
        )
        .add_systems(AfterIntent, tell_of_first_help.in_set(IntentSystems::React))
        .add_systems(
            AfterIntent,
            withdraw
                .run_if(on_message::<BoardChange>)
                .in_set(IntentSystems::Follow),
        );
    Panels::add(app, 10, "HelpOffer", offer_panel);
    THIS_GAME.fill(app, 30, |world| {
        let can_move = !world.resource::<CurrentSave>().board.is_over();
        Some(Control::new(words::WATCH_COACH, Help::Autoplay(Pace::Brisk)).enabled_if(can_move))
    });
}

/// Asks for help, which is given at once or after a question.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Help {
    Undo,
    Hint,
    Autoplay(Pace),
}

/// The help that the player is being asked about, if there is any. A move declines it.
#[derive(Resource)]
struct HelpOffer(Help);

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum AnswerOffer {
    Accept,
    Decline,
}

/// A game that has ended keeps its result, whatever help comes after.
fn is_worth_a_question(game: &Summary) -> bool {
    game.length >= MOVES_WORTH_A_QUESTION && !game.ended_unassisted
}

fn claim_keys(mut routing: Routing) {
    routing.claim(|signal| match signal {
        Signal::Command(KeyCommand::Undo) => Some(Help::Undo.into()),
        Signal::Command(KeyCommand::Hint) => Some(Help::Hint.into()),
        Signal::Command(KeyCommand::Autoplay) => Some(Help::Autoplay(Pace::Slow).into()),
        _ => None,
    });
}

fn ask_for_help(
    help: On<Help>,
    save: Res<CurrentSave>,
    mut unsaid: ResMut<Announcements>,
    mut commands: Commands,
) {
    if save.is_assisted() || !is_worth_a_question(&save) {
        return give(*help, &mut commands);
    }
    unsaid.push(words::SAID_HELP_OFFER);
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

/// Tells a screen reader of the first help in a short game. Others see the star and the status line.
///
/// `unassisted` is the start and seed of the game in play, for as long as that has had no help.
fn tell_of_first_help(
    (save, screens): (Res<CurrentSave>, Res<Screens>),
    mut unassisted: Local<Option<(Millis, u64)>>,
    mut unsaid: ResMut<Announcements>,
) {
    let game = Some((save.started, save.setup.seed));
    let before = std::mem::replace(&mut *unassisted, game.filter(|_| !save.is_assisted()));
    if before == game && unassisted.is_none() && screens.is_empty() && !is_worth_a_question(&save) {
        unsaid.push(words::SAID_FIRST_HELP);
    }
}

/// The button that accepts is not where Undo and Hint were, so a second stray tap declines.
fn offer_panel(world: &World) -> Option<Page> {
    let name = match world.get_resource::<HelpOffer>()?.0 {
        Help::Undo => words::UNDO,
        Help::Hint => words::HINT,
        Help::Autoplay(_) => words::AUTOPLAY,
    };
    let accept = Control::new(words::HELP_ACCEPT, AnswerOffer::Accept);
    let decline = Control::new(words::HELP_DECLINE, AnswerOffer::Decline);
    Some(panel(name, words::HELP_COSTS, false, accept, [decline]).on_back(AnswerOffer::Decline))
}
