//! The screen with the habit that loses a player's games, and with how their results are changing.
//!
//! While it is open, the coach reviews the recent losses that have no review yet.

#[cfg(test)]
mod tests;

use crate::{
    game::{
        features::{
            menu::MENU_ALL_GAMES,
            puzzles::Practise,
            saved_games::{GameList, ListsGames},
            saving::{Autosave, KnownBests},
            study::{CoachLink, CoachSystems, Notes, ShowsNotes},
        },
        prelude::*,
    },
    storage::{Habits, Outcome, Statistics, Topic},
};

const LATELY: usize = 20;
/// Rates are shown for this many tiles, up to the one that has not been made yet.
const TILES_SHOWN: u32 = 5;

pub fn plugin(app: &mut App) {
    let review = review_recent_losses
        .after(CoachSystems::UseEvaluation)
        .before(CoachSystems::Idle);
    app.add_screen::<ProgressScreen, _>(page)
        .add_systems(PreUpdate, review);
    MENU_ALL_GAMES.fill(app, 20, |_| {
        Some(link(words::PROGRESS, ProgressScreen { assisted: false }))
    });
    #[cfg(test)]
    tests::join_tour(app);
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(ListsGames, ShowsNotes)]
struct ProgressScreen {
    assisted: bool,
}

fn review_recent_losses(
    _: Single<&ProgressScreen, With<TopScreen>>,
    (list, autosave, link): (Res<GameList>, Res<Autosave>, Res<CoachLink>),
    mut notes: ResMut<Notes>,
) {
    if link.serving().is_none()
        && !notes.is_stuck
        && notes.waiting.is_none()
        && let Some(game) = Habits::of(&list, &notes.notebook).unreviewed.first()
    {
        let saved = autosave.with(|library| library.load(game.id));
        // Another window may have changed the game since it was listed.
        let saved = saved.filter(|saved| saved.record.game.board() == game.summary.board);
        notes.waiting = saved.map(|saved| (saved.record.to_code(), game.summary));
        notes.is_stuck = notes.waiting.is_none();
    }
}

fn page(
    screen: Single<&ProgressScreen>,
    (list, bests): (Res<GameList>, Res<KnownBests>),
    (notes, current): (Res<Notes>, Res<CurrentGame>),
) -> Page {
    let (assisted, rules) = (screen.assisted, current.game().setup().rules);
    let mut games = Statistics::of(&list, &bests, rules, assisted).games;
    games.retain(|game| game.is_finished);

    let mut blocks = habit(&Habits::of(&list, &notes.notebook), notes.is_stuck);
    blocks.push(Block::NextColumn);
    blocks.push(choice(
        words::progress_kind(crate::text::games::board_size(rules.size)),
        [(false, words::UNASSISTED), (true, words::ASSISTED)],
        assisted,
        |assisted| Revise(ProgressScreen { assisted }),
    ));
    match games.iter().map(|game| game.tile).max() {
        Some(highest) => blocks.extend(rates(&games, highest).chain(trend(&games))),
        None => blocks.push(Block::Text(words::NO_GAMES_YET)),
    }
    sheet(words::PROGRESS, blocks)
}

fn habit(habits: &Habits, is_stuck: bool) -> Vec<Block> {
    let losses = habits.losses();
    let mut blocks = match habits.worst() {
        Some((pattern, count)) => vec![
            comment(
                words::HABIT,
                lessons::habit(pattern, count, losses),
                Tone::Bad,
            ),
            buttons([
                Control::new(words::HABIT_PRACTISE, Practise(Topic::Pattern(pattern))).primary(),
            ]),
        ],
        None if losses > 0 => vec![comment(words::HABIT, words::HABIT_NONE, Tone::Plain)],
        None => vec![comment(words::HABIT, words::HABIT_UNKNOWN, Tone::Plain)],
    };
    let cause = |&(caption, value)| words::Captioned { caption, value }.into();
    let causes = compose::details(habits.causes.iter().map(cause));
    blocks.extend(causes.filter(|_| losses > 1).map(Block::Note));
    match (habits.unreviewed.len(), is_stuck) {
        (0, _) => {}
        (games, false) => blocks.push(Block::Note(words::habit_reviewing(games))),
        (games, true) => blocks.push(Block::Note(words::habit_unreviewed(games))),
    }
    blocks
}

fn share_reaching(games: &[Outcome], tile: u64) -> f32 {
    games.iter().filter(|game| game.tile >= tile).count() as f32 / games.len() as f32
}

fn rates(games: &[Outcome], highest: u64) -> impl Iterator<Item = Block> {
    let tiles = (0..TILES_SHOWN)
        .rev()
        .map(move |below| highest.saturating_mul(2) >> below);
    let rate = move |tile: u64| {
        let share = share_reaching(games, tile);
        let (caption, value) = (Phrase::verbatim(tile), advice::chance(share));
        let caption = words::Captioned { caption, value }.into();
        Block::Progress { caption, share }
    };
    let heading = Block::Heading(words::progress_rates(games.len()));
    [heading]
        .into_iter()
        .chain(tiles.filter(|&tile| tile >= 4).map(rate))
}

/// The latest games beside as many before, by the mean score and the rate of a typical top tile.
fn trend(games: &[Outcome]) -> Vec<Block> {
    let count = LATELY.min(games.len() / 2);
    if count < 2 {
        return vec![Block::Note(words::PROGRESS_TOO_FEW)];
    }
    let compared = &games[games.len() - 2 * count..];
    let mut tiles: Vec<u64> = compared.iter().map(|game| game.tile).collect();
    tiles.sort_unstable();
    let tile = tiles[tiles.len() * 3 / 4];
    let (before, lately) = compared.split_at(count);
    let side_by_side = |figure: &dyn Fn(&[Outcome]) -> Phrase| {
        Block::Numbers(vec![
            Captioned::new(words::progress_lately(count), figure(lately)),
            Captioned::new(words::progress_before(count), figure(before)),
        ])
    };
    let mean = |games: &[Outcome]| {
        (games.iter().map(|game| game.score as f64).sum::<f64>() / count as f64).round() as u64
    };
    vec![
        Block::Heading(words::PROGRESS_MEAN),
        side_by_side(&|games| mean(games).into()),
        Block::Heading(words::progress_made(Phrase::verbatim(tile))),
        side_by_side(&|games| advice::chance(share_reaching(games, tile))),
    ]
}
