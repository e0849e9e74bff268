//! The wording of the core's errors. Each is a clause, with no capital and no full stop.

use std::{error::Error, fmt};

use super::{
    games::board_size,
    locale::{LOCALES, Locale},
    phrase::Phrase,
    words,
};
use crate::{
    record::RecordError,
    rules::{
        InputError,
        direction::BadMoveLetter,
        notation::{BoardError, CellProblem, Excerpt},
        options::OptionError,
    },
    storage::{BackupError, Problem, ReadError, StoreError},
};

impl From<Excerpt> for Phrase {
    fn from(Excerpt(typed): Excerpt) -> Self {
        Self::verbatim(typed)
    }
}

impl From<BoardError> for Phrase {
    fn from(error: BoardError) -> Self {
        match error {
            BoardError::TooLong => words::BOARD_TOO_LONG,
            BoardError::HexDigits(digits) => words::bad_hex_digits(digits),
            BoardError::HexPattern => words::HEX_PATTERN,
            BoardError::BlankHeading => words::BLANK_HEADING,
            BoardError::RowCount(rows) => words::bad_row_count(rows),
            BoardError::RowLength {
                row,
                cells,
                columns,
            } => words::BadRowLength {
                row,
                cells,
                columns,
            }
            .into(),
            BoardError::Shape { rows, columns } => words::BadShape { rows, columns }.into(),
            BoardError::Cell {
                row,
                column,
                typed,
                problem,
            } => match problem {
                CellProblem::NotANumber => words::CellNotANumber { row, column, typed }.into(),
                CellProblem::NotATile => words::CellNotATile { row, column, typed }.into(),
                CellProblem::TooLarge => words::CellTooLarge { row, column, typed }.into(),
            },
        }
    }
}

impl From<InputError> for Phrase {
    fn from(InputError(error): InputError) -> Self {
        error.into()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(self.clone()).fmt(f)
    }
}

impl Error for InputError {}

impl From<BadMoveLetter> for Phrase {
    fn from(BadMoveLetter { number, letter }: BadMoveLetter) -> Self {
        words::BadMoveLetter {
            number,
            typed: Self::verbatim(letter),
        }
        .into()
    }
}

impl From<OptionError> for Phrase {
    fn from(error: OptionError) -> Self {
        match error {
            OptionError::Size(typed) => words::bad_size(typed),
            OptionError::Seed(typed) => words::bad_seed(typed),
            OptionError::OpeningTiles(typed) => words::bad_opening_tiles(typed),
            OptionError::Fours(typed) => words::bad_fours(typed),
            OptionError::Board(error) => error.into(),
            OptionError::BoardHasNoTile => words::BOARD_HAS_NO_TILE,
            OptionError::SizeDiffersFromBoard { size, of_board } => words::SizeDiffersFromBoard {
                size: board_size(size),
                board: board_size(of_board),
            }
            .into(),
        }
    }
}

impl From<RecordError> for Phrase {
    fn from(error: RecordError) -> Self {
        match error {
            RecordError::NotARecord => words::not_a_record(words::FORMATS),
            RecordError::TooLarge => words::RECORD_TOO_LARGE,
            RecordError::TooManyMoves => words::RECORD_TOO_LONG,
            RecordError::NewerVersion => words::RECORD_FROM_NEWER_VERSION,
            RecordError::CodeCutOff => words::CODE_CUT_OFF,
            RecordError::CodeAltered => words::CODE_ALTERED,
            RecordError::CodeInvalid => words::CODE_INVALID,
            RecordError::JsonCutOff => words::RECORD_CUT_OFF,
            RecordError::JsonMalformed { line, column } => {
                words::RecordMalformed { line, column }.into()
            }
            RecordError::MissingField(name) => words::record_lacks_field(Self::verbatim(name)),
            RecordError::Setup(error) => error.into(),
            RecordError::UnsupportedSize { rows, columns } => {
                words::UnsupportedSize { rows, columns }.into()
            }
            RecordError::OtherRules => words::OTHER_RULES,
            RecordError::Analysis => words::ANALYSIS_IS_NO_GAME,
            RecordError::StrayCharacter => words::STRAY_CHARACTER,
            RecordError::IllegalTile { number } => words::illegal_tile(number),
            RecordError::EndsElsewhere => words::ENDS_ELSEWHERE,
            RecordError::BadGzip => words::BAD_GZIP,
            RecordError::MoveLetter(error) => error.into(),
            RecordError::IllegalMove { number, direction } => words::IllegalMove {
                number,
                letter: Self::verbatim(direction.letter()),
            }
            .into(),
        }
    }
}

impl From<StoreError> for Phrase {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Refused => words::BROWSER_STORAGE_REFUSED,
            StoreError::System(message) => Self::verbatim(message),
        }
    }
}

impl From<ReadError> for Phrase {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Missing => words::SAVE_MISSING,
            ReadError::Damaged => words::SAVE_DAMAGED,
            ReadError::NewerVersion => words::SAVE_FROM_NEWER_VERSION,
            ReadError::Store(error) => words::save_unreadable(error),
        }
    }
}

impl From<Problem> for Phrase {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::SetAside(key) => words::WithCaveats {
                text: words::SAVE_SET_ASIDE,
                caveats: Self::verbatim(key),
            }
            .into(),
            Problem::DeletedElsewhere => words::DELETED_ELSEWHERE,
            Problem::NewerVersion => words::SAVE_FROM_NEWER_VERSION,
            Problem::Unreadable(error) => words::save_unreadable(error),
        }
    }
}

impl From<BackupError> for Phrase {
    fn from(error: BackupError) -> Self {
        match error {
            BackupError::NotABackup => words::NOT_A_BACKUP,
            BackupError::TooLarge => words::BACKUP_TOO_LARGE,
            BackupError::TooManyFiles => words::BACKUP_TOO_MANY_FILES,
            BackupError::CutOff => words::BACKUP_CUT_OFF,
            BackupError::Damaged => words::BACKUP_DAMAGED,
            BackupError::NewerVersion => words::BACKUP_FROM_NEWER_VERSION,
        }
    }
}

/// The language that `--lang` or `?lang=` names, or an error that lists the known ones.
pub fn language_asked_for(tag: &str) -> Result<Locale, Phrase> {
    Locale::find(tag).ok_or_else(|| {
        let tags = Vec::from_iter(LOCALES.iter().map(|locale| locale.tag));
        let (typed, tags) = (Excerpt::of(tag), Phrase::verbatim(tags.join(", ")));
        words::BadLanguage { typed, tags }.into()
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{record::Record, rules::strategies::*};

    proptest! {
        #![proptest_config(cases(1000))]

        #[test]
        fn a_refusal_is_one_short_line(game in any_game(), damage in any_damage()) {
            if let Err(error) = Record::read(damage.done_to(&Record::from(game).to_json()).as_bytes()) {
                let line = Phrase::from(error).to_string();
                prop_assert!(line.len() < 200 && !line.contains(char::is_control), "{line}");
            }
        }
    }
}
