//! Opening someone else's game.

use super::game_card::{plain_card, reply};
use crate::{
    coach::Question,
    game::{
        app::{FileKind, Source, Transfer, WallClock},
        history::{AcceptChallenge, Opening, Received, Resume},
        screens::parts::{buttons, cancel, comment, progress, send_back, sheet, splits},
        study::{Analyse, StudyBoard},
        ui::{Block, Captioned, Control, Page, Tone},
    },
    record::daily,
    storage::Summary,
    text::{games, words},
};

pub fn import_page() -> Page {
    let paste = Control::new(words::PASTE, Transfer::Paste).primary();
    let pick = Control::new(words::PICK_FILE, Transfer::PickFile(FileKind::Game));
    sheet(
        words::IMPORT,
        [
            Block::Text(words::IMPORT_ABOUT),
            buttons([paste, pick]),
            Block::Note(words::import_formats(words::FORMATS)),
        ],
    )
}

pub fn opening_page(Opening(record): &Opening) -> Page {
    let bar = progress(record.share_played(), words::opening);
    sheet(words::SHARED_GAME, [bar, buttons([cancel()])])
}

pub fn received_page(received: &Received, clock: &WallClock) -> Page {
    let Received { record, timing, .. } = received;
    let (source, game) = (Source::Received, &record.game);
    if game.moves().is_empty() && !record.marks.import {
        return challenge_page(received);
    }
    // A friend who is further east may be a day ahead.
    let would_spoil_daily = !received.was_seen
        && daily::date_of(game.setup()).is_some_and(|date| date >= clock.today());
    let (board, keep) = (game.board(), |label| Control::new(label, Resume(source)));
    let watch = Control::new(words::WATCH, Analyse(source));
    let (title, mut rows) = match (game.moves(), board.is_over()) {
        ([], is_over) => {
            let fours = game.setup().rules.fours;
            let analyse = Control::new(words::ANALYSE, StudyBoard(Question::new(board, fours)));
            let play = (!is_over).then(|| keep(words::PLAY_ON).primary());
            (
                words::SHARED_BOARD,
                vec![buttons(play.into_iter().chain([analyse]))],
            )
        }
        (_, is_over) => (
            words::SHARED_GAME,
            vec![
                buttons([if would_spoil_daily {
                    watch
                } else {
                    watch.primary()
                }]),
                buttons([keep(if is_over {
                    words::KEEP_DEAD_GAME
                } else {
                    words::ADD_AND_RESUME
                })]),
                buttons([Control::new(words::PLAY_SAME_TILES, AcceptChallenge)]),
            ],
        ),
    };
    if would_spoil_daily {
        rows.rotate_right(1);
        rows.insert(0, comment(words::DAILY, words::DAILY_SPOILER, Tone::Bad));
    }
    let about = [
        Block::Card(plain_card(&Summary {
            timing: timing.filter(|timing| timing.played > 0),
            ..Summary::of(record)
        })),
        Block::Note(words::OWN_GAME_STAYS),
        Block::NextColumn,
    ];
    let times = splits(words::SPLITS, timing.unwrap_or_default().splits);
    sheet(title, about.into_iter().chain(rows).chain(times))
}

fn challenge_page(received: &Received) -> Page {
    let (record, mut blocks) = (&received.record, Vec::new());
    let (finished, begun) = match received.answer {
        Some(game) if game.summary.board.is_over() => (Some(game), false),
        answer => (None, answer.is_some()),
    };
    if let Some(target) = record.target {
        blocks.extend(reply(target).filter(|_| received.is_reply));
        let caption = if target.assisted {
            words::SCORE_TO_BEAT_ASSISTED
        } else {
            words::SCORE_TO_BEAT
        };
        blocks.extend([
            Block::Figures(vec![Captioned::new(caption, target.score)]),
            Block::NextColumn,
        ]);
        if let Some(game) = finished {
            blocks.extend([
                Block::Text(games::rivalry(game.summary.score, target.score)),
                buttons([send_back(Source::Saved(game.id)).primary()]),
            ]);
        }
    }
    let rules = games::rule_set(record.game.setup().rules);
    let (label, note) = match received.was_seen {
        true if begun => (words::RESUME, words::OWN_GAME_STAYS),
        true => (words::CHALLENGE_AGAIN, words::CHALLENGE_SEEN),
        false => (words::CHALLENGE_ACCEPT, words::OWN_GAME_STAYS),
    };
    let play = Control::new(label, AcceptChallenge);
    blocks.extend([
        Block::Text(words::challenge_about(rules)),
        buttons([if finished.is_some() {
            play
        } else {
            play.primary()
        }]),
        Block::Note(note),
    ]);
    sheet(words::CHALLENGE, blocks)
}
