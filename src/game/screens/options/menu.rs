//! The menu that reaches everything. It leads with what people come for.

use bevy::prelude::*;

use crate::{
    game::{
        advice::{Help, Pace},
        app::{RulesForm, Screen, Source, WallClock},
        autosave::KnownBests,
        history::{KeptShare, Receive},
        screens::parts::{buttons, group, link, sheet},
        study::Analyse,
        turn::CurrentGame,
        ui::{Block, Control, Icon, ListItem, Page, Tone},
    },
    record::daily::streak,
    storage::Order,
    text::{Phrase, words},
};

pub fn page(
    current: Res<CurrentGame>,
    (bests, clock): (Res<KnownBests>, Res<WallClock>),
    kept: Res<KeptShare>,
) -> Page {
    let (game, finished) = (current.game(), bests.finished_dailies());
    let (rules, days) = (game.setup().rules, streak(&finished, clock.today()));
    let lead = |control: Control, icon: Icon, detail: Phrase, badge: Option<Phrase>| {
        Block::ListItem(ListItem {
            control: control.with_icon(icon),
            badge,
            detail,
            tone: Tone::Plain,
        })
    };
    let daily = lead(
        link(words::DAILY, Screen::Daily(None)).primary(),
        Icon::Calendar,
        if finished.contains(&clock.today()) {
            words::MENU_DAILY_DONE
        } else {
            words::MENU_DAILY
        },
        (days > 0).then(|| words::streak_of(days)),
    );
    let shared = kept.0.clone().map(|code| {
        lead(
            Control::new(words::SHARED_GAME, Receive(code)),
            Icon::Share,
            words::MENU_SHARED,
            None,
        )
    });
    let rest = [
        lead(
            link(
                words::SIZE_AND_RULES,
                Screen::Rules(RulesForm { rules, ..default() }),
            ),
            Icon::Grid,
            words::MENU_RULES,
            None,
        ),
        lead(
            link(words::PUZZLES, Screen::Puzzles),
            Icon::Hint,
            words::MENU_PUZZLES,
            None,
        ),
        Block::NextColumn,
        group(
            words::MENU_THIS_GAME,
            [
                Control::new(words::ANALYSE, Analyse(Source::Current))
                    .enabled_if(!game.moves().is_empty()),
                link(words::SHARE, Screen::Share(Source::Current)),
                Control::new(words::WATCH_COACH, Help::Autoplay(Pace::Brisk))
                    .enabled_if(!game.board().is_over()),
            ],
        ),
        group(
            words::MENU_ALL_GAMES,
            [
                link(
                    words::HISTORY,
                    Screen::History {
                        order: Order::Date,
                        first_row: 0,
                    },
                ),
                link(words::PROGRESS, Screen::Progress { assisted: false }),
                link(
                    words::STATISTICS,
                    Screen::Statistics {
                        rules,
                        assisted: false,
                    },
                ),
            ],
        ),
        buttons([
            link(words::HELP, Screen::Help)
                .with_icon(Icon::Help)
                .quiet(),
            link(words::SETTINGS, Screen::Settings)
                .with_icon(Icon::Settings)
                .quiet(),
        ]),
        buttons([
            link(words::EDITOR, Screen::Editor).quiet(),
            link(words::IMPORT, Screen::Import).quiet(),
            link(words::BACKUP, Screen::Backup).quiet(),
        ]),
    ];
    sheet(words::MENU, [daily].into_iter().chain(shared).chain(rest))
}
