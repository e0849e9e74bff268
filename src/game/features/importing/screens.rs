//! The buttons for importing, and the screens for a game that is being checked, and for someone's game or challenge.

use std::sync::Arc;

use super::{
    challenges::AcceptChallenge,
    receiving::{Opening, OpeningScreen, Receive, ReceivedScreen},
};
use crate::{
    game::{
        features::{
            analysis::Analyse,
            backups::{BackupScreen, IMPORTING},
            saved_games::{Received, Resume, Source, plain_card, reply, splits},
            saving::Autosave,
            sharing::send_back,
            study::StudyBoard,
        },
        prelude::*,
    },
    record::daily,
    storage::Summary,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<KeptShare>()
        .add_screen::<OpeningScreen, _>(opening_page)
        .add_screen::<ReceivedScreen, _>(received_page)
        .add_observer(read_kept_share);
    IMPORTING.fill(app, 10, |world| Some(ways_in(world.resource())));
}

/// The code of the last game that was received and not played, read when the screen for importing opens.
#[derive(Resource, Default)]
struct KeptShare(Option<Arc<[u8]>>);

fn read_kept_share(_: On<Add, BackupScreen>, autosave: Res<Autosave>, mut kept: ResMut<KeptShare>) {
    kept.0 = autosave.with(|library| library.received()).map(Arc::from);
}

fn ways_in(kept: &KeptShare) -> Vec<Block> {
    let paste = Control::new(words::PASTE, Transfer::Paste);
    let pick = Control::new(words::PICK_FILE, Transfer::PickFile(FileKind::Game));
    let again = kept.0.clone().map(|code| {
        let open = Control::new(words::SHARED_GAME, Receive(code)).with_icon(Icon::Share);
        Block::ListItem(ListItem::new(open, words::LAST_SHARED))
    });
    let mut blocks = vec![
        Block::Heading(words::IMPORT),
        Block::Text(words::IMPORT_ABOUT),
        buttons([paste, pick]),
    ];
    blocks.extend(again);
    blocks.push(Block::Note(words::import_formats(words::FORMATS)));
    blocks
}

fn opening_page(opening: Res<Opening>) -> Page {
    let bar = progress(opening.0.share_played(), words::opening);
    sheet(words::SHARED_GAME, [bar, buttons([cancel()])])
}

fn received_page(received: Res<Received>, clock: Res<WallClock>) -> Page {
    let Received { record, timing, .. } = &*received;
    let (source, game) = (Source::Received, &record.game);
    if game.moves().is_empty() && !record.marks.import {
        return challenge_page(&received);
    }
    // A friend who is further east may be a day ahead.
    let would_spoil_daily = !received.was_seen
        && daily::date_of(game.setup()).is_some_and(|date| date >= clock.today());
    let (is_over, keep) = (game.board().is_over(), |label| {
        Control::new(label, Resume(source))
    });
    let (title, mut rows) = if game.moves().is_empty() {
        let analyse = Control::new(words::ANALYSE, StudyBoard(Question::of(game)));
        let play = (!is_over).then(|| keep(words::PLAY_ON).primary());
        let row = buttons(play.into_iter().chain([analyse]));
        (words::SHARED_BOARD, vec![row])
    } else {
        let watch = Control::new(words::WATCH, Analyse(source)).primary_if(!would_spoil_daily);
        let keep = match is_over {
            true => keep(words::KEEP_DEAD_GAME),
            false => keep(words::ADD_AND_RESUME),
        };
        let play = button(words::PLAY_SAME_TILES, AcceptChallenge);
        (
            words::SHARED_GAME,
            vec![buttons([watch]), buttons([keep]), play],
        )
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
    sheet(title, about).and(rows).and(times)
}

fn challenge_page(received: &Received) -> Page {
    let (record, mut blocks) = (&received.record, Vec::new());
    let (finished, begun) = match received.answer {
        Some(game) if game.summary.board.is_over() => (Some(game), false),
        answer => (None, answer.is_some()),
    };
    if let Some(target) = record.target {
        let caption = match target.assisted {
            true => words::SCORE_TO_BEAT_ASSISTED,
            false => words::SCORE_TO_BEAT,
        };
        blocks = match reply(target) {
            reply if received.is_reply && !reply.is_empty() => reply,
            _ => vec![Block::Numbers(vec![Captioned::new(caption, target.score)])],
        };
        blocks.push(Block::NextColumn);
        if let Some(game) = finished {
            let scores = Block::Text(games::rivalry(game.summary.score, target.score));
            blocks.extend([
                scores,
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
    let play = Control::new(label, AcceptChallenge).primary_if(finished.is_none());
    blocks.push(Block::Text(words::challenge_about(rules)));
    sheet(words::CHALLENGE, blocks).and([buttons([play]), Block::Note(note)])
}
