//! Opening someone else's game.

use super::game_card::{plain_card, reply};
use crate::{
    coach::Question,
    game::{
        app::{FileKind, Source, Transfer},
        history::{AcceptChallenge, Opening, Received, Resume},
        screens::parts::{buttons, cancel, progress, sheet, splits},
        study::{Analyse, StudyBoard},
        ui::{Block, Captioned, Control, Page},
    },
    record::Record,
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

pub fn received_page(
    Received {
        record,
        was_seen,
        timing,
    }: &Received,
) -> Page {
    let (source, game) = (Source::Received, &record.game);
    if game.moves().is_empty() && !record.marks.import {
        return challenge_page(record, *was_seen);
    }
    let (board, keep) = (game.board(), |label| Control::new(label, Resume(source)));
    let (title, rows) = match (game.moves(), board.is_over()) {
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
                buttons([Control::new(words::WATCH, Analyse(source)).primary()]),
                buttons([keep(if is_over {
                    words::KEEP_DEAD_GAME
                } else {
                    words::ADD_AND_RESUME
                })]),
                buttons([Control::new(words::PLAY_SAME_TILES, AcceptChallenge)]),
            ],
        ),
    };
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

fn challenge_page(record: &Record, was_seen: bool) -> Page {
    let mut blocks = Vec::new();
    if let Some(target) = record.target {
        blocks.extend(reply(target).filter(|_| was_seen));
        let caption = if target.assisted {
            words::SCORE_TO_BEAT_ASSISTED
        } else {
            words::SCORE_TO_BEAT
        };
        blocks.extend([
            Block::Figures(vec![Captioned::new(caption, target.score)]),
            Block::NextColumn,
        ]);
    }
    let rules = games::rule_set(record.game.setup().rules);
    let (label, note) = match was_seen {
        true => (words::CHALLENGE_AGAIN, words::CHALLENGE_SEEN),
        false => (words::CHALLENGE_ACCEPT, words::OWN_GAME_STAYS),
    };
    blocks.extend([
        Block::Text(words::challenge_about(rules)),
        buttons([Control::new(label, AcceptChallenge).primary()]),
        Block::Note(note),
    ]);
    sheet(words::CHALLENGE, blocks)
}
