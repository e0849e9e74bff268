//! Finds the rows and cells of a board in text, as people, programs and chats write it.

/// Each cell as it was written. One that was left blank is `0`.
pub type Rows<'a> = Vec<Vec<&'a str>>;

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// The text without a code fence, a terminal's colours, a `#` before each line, invisible marks, or the
/// full-width forms that an East Asian keyboard types.
pub fn plain(text: &str) -> String {
    let is_language = |line: &str| line.trim().starts_with(char::is_alphabetic);
    let text = match text
        .split("```")
        .nth(1)
        .filter(|code| !code.trim().is_empty())
    {
        Some(code) => (code
            .split_once('\n')
            .filter(|(first, _)| is_language(first)))
        .map_or(code, |(_, rest)| rest),
        None => text,
    };
    let plain = |letter: char| match letter {
        '\u{feff}' | '\u{200b}' => None,
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')),
        '、' => Some(','),
        '。' => Some('.'),
        '\r' => Some('\n'),
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Some(' '),
        other => Some(other),
    };
    // A program that prints a string as source code writes its line ends and colours out.
    let escapes = [
        ("\r\n", "\n"),
        (r"\n", "\n"),
        (r"\t", "\t"),
        (r"\x1b", "\x1b"),
    ];
    let text = (escapes.iter()).fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let text = String::from_iter(without_colours(&text).filter_map(plain));
    (text.split_inclusive('\n'))
        .map(|line| {
            line.trim_start_matches(' ')
                .strip_prefix('#')
                .unwrap_or(line)
        })
        .collect()
}

/// A terminal's code runs from an escape character to the next letter.
fn without_colours(text: &str) -> impl Iterator<Item = char> {
    let mut is_in_code = false;
    text.chars().filter(move |&letter| {
        let is_dropped = is_in_code || letter == '\x1b';
        is_in_code = is_dropped && !letter.is_ascii_alphabetic();
        !is_dropped
    })
}

/// Whether a line is a heading or a prompt, such as `Score: 128`, and no row. A row with a slip in it is
/// still mostly cells.
pub fn is_caption(line: &str) -> bool {
    let is_cell =
        |word: &&str| is_empty_cell(word) || word.starts_with(|sign: char| sign.is_ascii_digit());
    let words = words(line);
    let cells = words.iter().copied().filter(is_cell).count();
    let is_drawn = line.contains(BARS) || is_rule(line) || (line.contains('[') && cells > 0);
    !is_drawn && words.first().is_some_and(|first| !is_cell(first)) && 2 * cells <= words.len()
}

pub fn is_empty_cell(word: &str) -> bool {
    matches!(word, "." | "·" | "-" | "None" | "null") || word.bytes().all(|sign| sign == b'_')
}

/// The runs of lines between the captions of a text.
pub fn blocks(text: &str) -> Vec<String> {
    let lines = Vec::from_iter(text.lines());
    let blocks = lines
        .split(|line| is_caption(line))
        .map(|block| block.join("\n"));
    blocks.filter(|block| !block.trim().is_empty()).collect()
}

/// The rows, and whether it had to be guessed if separators at the edge stand for empty cells. `None` for
/// a table whose blank first line could be its heading or a row.
pub fn rows_of(text: &str) -> Option<(Rows<'_>, bool)> {
    let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()));
    let is_table = match lines[..] {
        // On one line, bars may set whole rows apart.
        [line] => line.contains(BARS) && line.split(BARS).all(|part| words(part).len() < 2),
        _ => text.contains(BARS),
    };
    match is_table {
        true => Some((of_table(&lines)?, false)),
        false => Some(of_spreadsheet(text).unwrap_or_else(|| (of_list(text), false))),
    }
}

fn words(text: &str) -> Vec<&str> {
    let ends_word = |letter: char| letter.is_whitespace() || ",[]{})".contains(letter);
    // A name before a bracket is a function's, as in `np.int64(2)`.
    let parts = text
        .split(ends_word)
        .flat_map(|word| word.split_inclusive('('));
    let parts =
        parts.filter(|word| !(word.ends_with('(') && word.starts_with(char::is_alphabetic)));
    (parts.map(|word| word.trim_end_matches('(')))
        .filter(|word| !word.is_empty())
        .collect()
}

/// A line that is drawn between rows. A lone `-` is an empty cell.
fn is_rule(line: &str) -> bool {
    let is_drawn = |letter: char| "+-=:| \t".contains(letter) || ('─'..='╿').contains(&letter);
    let is_stroke =
        |letter: char| is_drawn(letter) && !"-| \t".contains(letter) && !BARS.contains(&letter);
    line.chars().all(is_drawn) && (line.contains("--") || line.contains(is_stroke))
}

fn of_list(text: &str) -> Rows<'_> {
    // A program may print a name before its brackets, and a type after them.
    let has_number = |text: &str| words(text).iter().any(|word| word.parse::<u64>().is_ok());
    let text = match (text.find('['), text.rfind(']')) {
        (Some(start), Some(end))
            if start < end
                && !has_number(&text[..start])
                && !has_number(text[end..].split('=').next().unwrap_or_default()) =>
        {
            &text[start..=end]
        }
        _ => text,
    };
    // Where rows have brackets of their own, a formatter may have wrapped them anywhere.
    let row_ends = match text.matches(']').count() {
        0 => "/;|\n)}",
        1 => "/;\n]",
        _ => "]",
    };
    let rows = text.split(|letter| row_ends.contains(letter));
    (rows.filter(|row| !is_rule(row)).map(words))
        .filter(|row| !row.is_empty())
        .collect()
}

/// Reads a grid that a list would misread: one whose empty cells are left blank, or that has semicolons
/// between cells.
fn of_spreadsheet(text: &str) -> Option<(Rows<'_>, bool)> {
    let separator = ['\t', ',', ';']
        .into_iter()
        .find(|&sign| text.contains(sign))?;
    let lines = text.lines().filter(|line| line.contains(separator));
    let mut rows =
        Vec::from_iter(lines.map(|line| Vec::from_iter(line.split(separator).map(str::trim))));
    // Where empty cells are written as zeros, a row of bare separators is only a spreadsheet's margin.
    let has_zeros = rows.concat().contains(&"0");
    rows.retain(|row| !has_zeros || row.iter().any(|cell| !cell.is_empty()));
    let cells = rows.concat();
    let (columns, numbers) = (
        rows.first()?.len(),
        cells
            .iter()
            .filter(|cell| cell.parse::<u64>().is_ok())
            .count(),
    );
    let blanks = cells.iter().filter(|cell| cell.is_empty()).count();
    let is_grid = rows.len() > 1
        && rows.iter().all(|row| row.len() == columns)
        && numbers + blanks == cells.len()
        && numbers == words(&text.replace(';', " ")).len()
        && (blanks > 0 || separator == ';');
    is_grid.then_some(())?;
    // A column that is blank throughout may be empty cells, or only the way that the rows were written.
    let blank_columns = Vec::from_iter(
        (0..columns).filter(|&column| rows.iter().all(|row| row[column].is_empty())),
    );
    let is_square = columns == rows.len();
    let is_in_doubt = blanks > 0
        && blanks == blank_columns.len() * rows.len()
        && (has_zeros || blank_columns == [columns - 1]);
    let is_kept = |column: &usize| !is_in_doubt || is_square || !blank_columns.contains(column);
    let filled = |row: &Vec<_>| {
        (0..columns)
            .filter(is_kept)
            .flat_map(|column| cells_between_bars(row[column]))
            .collect()
    };
    Some((
        rows.iter().map(filled).collect(),
        is_in_doubt && (is_square || !has_zeros),
    ))
}

fn cells_between_bars(part: &str) -> Vec<&str> {
    Some(words(part))
        .filter(|words| !words.is_empty())
        .unwrap_or(vec!["0"])
}

/// A terminal game's or a Markdown table. Lines with no bar, such as a score, are passed over.
fn of_table<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    let is_rule_at =
        |place: usize| is_rule(lines[place]) || (place == 1 && lines[1].contains("|-|"));
    let rules = Vec::from_iter((0..lines.len()).filter(|&place| is_rule_at(place)));
    let mut bands = vec![Vec::new()];
    for (place, line) in lines.iter().map(|line| line.trim()).enumerate() {
        match bands.last_mut() {
            _ if rules.contains(&place) => bands.push(Vec::new()),
            Some(band) if line.contains(BARS) => band.push(line),
            _ => {}
        }
    }
    bands.retain(|band| !band.is_empty());
    let is_blank = |line: &str| line.split(BARS).all(|part| part.trim().is_empty());
    let is_markdown = rules == [1] && lines[0].contains(BARS);
    if bands.len() > 1 && !is_markdown {
        // Tall cells have blank lines above and below their numbers.
        for band in &mut bands {
            band.sort_by_key(|line| is_blank(line));
            band.truncate(band.iter().filter(|line| !is_blank(line)).count().max(1));
        }
    }
    let lines = bands.concat();
    let has_sides = lines
        .iter()
        .all(|line| line.starts_with(BARS) && line.ends_with(BARS));
    let cells = |line: &&'a str| {
        let inside = (line
            .strip_prefix(BARS)
            .and_then(|line| line.strip_suffix(BARS)))
        .filter(|_| has_sides);
        Vec::from_iter(
            inside
                .unwrap_or(line)
                .split(BARS)
                .flat_map(cells_between_bars),
        )
    };
    let mut rows = Vec::from_iter(lines.iter().map(cells));
    if is_markdown && let [heading, body @ ..] = &rows[..] {
        let counts_columns = |first: usize| {
            heading
                .iter()
                .zip(first..)
                .all(|(cell, number)| cell.parse() == Ok(number))
        };
        let has_labels = heading
            .iter()
            .all(|cell| cell.starts_with(char::is_alphabetic));
        match is_blank(lines[0]) {
            true if body.len() != heading.len() => return None,
            false if !has_labels && !counts_columns(0) && !counts_columns(1) => {}
            _ => _ = rows.remove(0),
        }
    }
    Some(rows)
}
