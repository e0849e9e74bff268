//! Passes a game on, whole or as a challenge, in a code, a link or a file.

#[cfg(test)]
mod tests;

use crate::{
    game::{
        features::{
            saved_games::{GameList, GameLookup, Source, THIS_GAME, plain_card},
            saving::CurrentSave,
        },
        prelude::*,
    },
    storage::Notebook,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Site>()
        .add_screen::<ShareScreen, _>(page)
        .add_observer(share);
    THIS_GAME.fill(app, 20, |_| {
        Some(link(words::SHARE, ShareScreen(Source::Current)))
    });
    #[cfg(test)]
    tests::join_tour(app);
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct ShareScreen(pub Source);

#[derive(Event, Clone, Debug, PartialEq)]
struct Share(Source, Shared, ShareFormat);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shared {
    WholeGame,
    /// The tiles without the moves, and the score to beat.
    Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ShareFormat {
    /// A link, or a code where the site is not known.
    Main,
    Code,
    File,
}

fn share(
    share: On<Share>,
    mut lookup: GameLookup,
    site: Res<Site>,
    clock: Res<WallClock>,
    mut commands: Commands,
) {
    let Share(source, what, format) = *share;
    let Some(record) = lookup.record(source) else {
        return;
    };
    let (today, score) = (clock.today(), record.game.score());
    let (record, kind) = match what {
        Shared::WholeGame => (record, ""),
        Shared::Challenge => (record.challenge(), "challenge-"),
    };
    if let (Shared::Challenge, Some(target)) = (what, record.target) {
        let sent = Notebook::of_sent_challenge(record.game.setup().seed, target, clock.now());
        lookup.autosave.queue_notes(sent);
    }
    commands.trigger(match (format, &site.0) {
        (ShareFormat::File, _) => Transfer::SaveFile {
            name: FileKind::Game.name(format_args!("{kind}{today}-{score}")),
            text: record.to_json(),
        },
        (ShareFormat::Main, Some(site)) => Transfer::Share(format!("{site}#{}", record.to_code())),
        (ShareFormat::Main, None) | (ShareFormat::Code, _) => Transfer::Copy(record.to_code()),
    });
}

/// The button that shares a game as the answer to its challenge.
pub fn send_back(source: Source) -> Control {
    let share = Share(source, Shared::Challenge, ShareFormat::Main);
    Control::new(words::SEND_BACK, share)
}

fn page(
    screen: Single<&ShareScreen>,
    (site, abilities): (Res<Site>, Res<Abilities>),
    (save, list): (Res<CurrentSave>, Res<GameList>),
) -> Page {
    let source = screen.0;
    let main_label = match (abilities.has_share_sheet, site.0.is_some()) {
        (true, _) => words::SHARE,
        (false, true) => words::COPY_LINK,
        (false, false) => words::COPY_CODE,
    };
    let kind = |what| {
        let (heading, about) = match what {
            Shared::Challenge => (words::SHARE_CHALLENGE, words::SHARE_CHALLENGE_ABOUT),
            Shared::WholeGame => (words::SHARE_WHOLE, words::SHARE_WHOLE_ABOUT),
        };
        let button = |label, format| Control::new(label, Share(source, what, format));
        let main = button(main_label.clone(), ShareFormat::Main).with_icon(Icon::Share);
        let code = (site.0.as_ref()).map(|_| button(words::COPY_CODE, ShareFormat::Code).quiet());
        let file = button(words::SAVE_FILE, ShareFormat::File).quiet();
        let row = [main.primary()].into_iter().chain(code).chain([file]);
        [group(heading, row), Block::Note(about)]
    };
    let card = match source {
        Source::Saved(id) => list.find(id).map(|game| plain_card(&game.summary)),
        Source::Current => Some(plain_card(&save)),
        Source::Received => None,
    };
    sheet(words::SHARE, card.map(Block::Card))
        .and([Block::NextColumn])
        .and(
            [Shared::Challenge, Shared::WholeGame]
                .into_iter()
                .flat_map(kind),
        )
}
