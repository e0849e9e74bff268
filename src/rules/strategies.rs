//! Proptest's sources of boards, games and damaged text.

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use super::{
    board::Board,
    direction::Direction,
    game::Game,
    notation::HIGHEST_TYPED_EXPONENT,
    samples::random_game,
    setup::{OPENING_TILES, PERCENT_FOURS, Rules, Setup},
    size::Size,
};

/// Seeded, so that every run tries the same cases.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2048),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_move() -> impl Strategy<Value = Direction> {
    select(&Direction::ALL[..])
}

/// Full and sparse boards, with few kinds of tile and with many.
pub fn any_board() -> impl Strategy<Value = Board> {
    let emptiness = select(&[0.0, 0.1, 0.6][..]);
    (
        select(Vec::from_iter(Size::all())),
        2..=HIGHEST_TYPED_EXPONENT,
        emptiness,
    )
        .prop_flat_map(|(size, highest, emptiness)| {
            let cell = (prop::bool::weighted(emptiness), 1..=highest);
            prop::collection::vec(cell, size.cells()).prop_map(move |cells| {
                let mut board = Board::empty(size);
                for (cell, (is_empty, exponent)) in cells.into_iter().enumerate() {
                    board.set(cell, if is_empty { 0 } else { exponent });
                }
                board
            })
        })
}

pub fn any_setup() -> impl Strategy<Value = Setup> {
    let choices = (
        select(&OPENING_TILES[..]),
        select(&PERCENT_FOURS[..]),
        any::<u64>(),
    );
    (any_board(), prop::bool::weighted(0.3), choices).prop_map(
        |(board, is_typed, (opening_tiles, fours, seed))| Setup {
            rules: Rules {
                size: board.size(),
                opening_tiles,
                fours,
            },
            seed,
            board: Some(board).filter(|board| is_typed && board.highest() > 0),
        },
    )
}

pub fn any_game() -> impl Strategy<Value = Game> {
    (any_setup(), 0..200usize).prop_map(|(setup, length)| random_game(setup, length))
}

/// A few edits to a text.
#[derive(Clone, Debug)]
pub struct Damage(Vec<(Index, Edit)>);

#[derive(Clone, Copy, Debug)]
enum Edit {
    CutOff,
    Remove,
    Insert(u8),
    Replace(u8),
}

pub fn any_damage() -> impl Strategy<Value = Damage> {
    let byte = || prop_oneof![4 => select(&b"0123456789 /,;[]{}\"-.LRUD\n"[..]), 1 => any::<u8>()];
    let edit = prop_oneof![
        1 => Just(Edit::CutOff),
        1 => Just(Edit::Remove),
        2 => byte().prop_map(Edit::Insert),
        4 => byte().prop_map(Edit::Replace),
    ];
    prop::collection::vec((any::<Index>(), edit), 1..4).prop_map(Damage)
}

impl Damage {
    pub fn done_to(&self, text: &str) -> String {
        let mut bytes = text.as_bytes().to_vec();
        for (place, edit) in &self.0 {
            if bytes.is_empty() {
                break;
            }
            let at = place.index(bytes.len());
            match *edit {
                Edit::CutOff => bytes.truncate(at),
                Edit::Remove => drop(bytes.remove(at)),
                Edit::Insert(byte) => bytes.insert(at, byte),
                Edit::Replace(byte) => bytes[at] = byte,
            }
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
