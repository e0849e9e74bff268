//! The page and the board as a list of labelled items.

use serde::Serialize;

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Narration>()
        .add_systems(Last, narrate.before(FrameSystems::Publish));
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Narration {
    /// The page's serial, which changes when another page is shown.
    pub page: u32,
    /// How many screens are open.
    pub depth: usize,
    pub is_sheet: bool,
    pub items: Vec<Item>,
    /// The text of each cell, row by row. A sheet hides the board, and then this is empty.
    pub rows: Vec<Vec<String>>,
    pub board_area: Area,
    pub focus: Option<usize>,
    pub notice: String,
    pub announcement: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    pub role: Role,
    pub label: String,
    pub control: Option<ControlId>,
    pub area: Option<Area>,
    pub is_disabled: bool,
    pub is_chosen: Option<bool>,
    pub range: Option<SliderRange>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    #[default]
    Text,
    Heading,
    Button,
    Slider,
}

/// A rectangle on the screen, in logical pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SliderRange {
    pub value: usize,
    pub most: usize,
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        let (corner, size) = (rect.min.round(), rect.size().round());
        Self {
            left: corner.x,
            top: corner.y,
            width: size.x,
            height: size.y,
        }
    }
}

pub fn narrate(
    (page, focus, notice): (Res<Page>, Res<Focus>, Res<Notice>),
    (board, scoreboard, layout): (Res<ShownBoard>, Res<Scoreboard>, Res<Layout>),
    translator: Res<Translator>,
    controls: Controls,
    mut narration: ResMut<Narration>,
) {
    let is_sheet = page.kind == PageKind::Sheet;
    let plain_item = |(role, phrase): (Role, Phrase)| Item {
        role,
        label: translator.say(&phrase),
        ..default()
    };
    let control_item = |block: &Block, control: &Control, id: ControlId| {
        let range = page.slider(id).map(|slider| SliderRange {
            value: slider.value,
            most: slider.most,
        });
        Item {
            role: range.map_or(Role::Button, |_| Role::Slider),
            label: translator.say(&spoken_label(block, control)),
            control: Some(id),
            area: controls.area(id).map(Area::from),
            is_disabled: !control.is_enabled,
            is_chosen: match control.emphasis {
                Emphasis::Option { is_chosen } => Some(is_chosen),
                _ => None,
            },
            range,
        }
    };
    let scores = scoreboard.numbers().map(|score| (Role::Text, score.into()));
    let mut items = Vec::from_iter(scores.map(plain_item));
    items.retain(|_| page.kind.is_docked());
    for (first, block) in page.numbered_blocks() {
        items.extend(wording(block).into_iter().map(plain_item));
        for (control, index) in block.controls().into_iter().zip(first..) {
            items.push(control_item(block, control, page.id_of(index)));
        }
    }
    let [min, max] = [layout.board.min, layout.board.max].map(|corner| corner * layout.scale);
    let notice = notice.phrase().map(|phrase| translator.say(phrase));
    let say_row = |row: Vec<Phrase>| row.iter().map(|cell| translator.say(cell)).collect();
    let announcement = narration.announcement.clone();
    narration.set_if_neq(Narration {
        page: page.serial,
        depth: page.id.depth,
        is_sheet,
        items,
        rows: rows(&board).filter(|_| !is_sheet).map(say_row).collect(),
        board_area: Rect { min, max }.into(),
        focus: focus.0,
        notice: notice.unwrap_or_default(),
        announcement,
    });
}

fn rows(board: &Board) -> impl Iterator<Item = Vec<Phrase>> {
    let cell = |&exponent: &u8| match exponent {
        0 => words::EMPTY_CELL,
        _ => advice::tile(exponent),
    };
    (board.cells().chunks(board.columns())).map(move |row| row.iter().map(cell).collect())
}

/// A control's label, with what a sighted player reads beside it.
pub fn spoken_label(block: &Block, control: &Control) -> Phrase {
    match block {
        Block::Choice { caption, .. } => {
            Captioned::new(caption.clone(), control.label.clone()).into()
        }
        Block::Entry { value, .. } => Captioned::new(control.label.clone(), value.clone()).into(),
        Block::ListItem(item) => spoken_item(item),
        Block::Comparison(items) => (items.iter().find(|item| item.control == *control))
            .map_or(words::ELLIPSIS, spoken_item),
        _ => control.label.clone(),
    }
}

fn spoken_item(item: &ListItem) -> Phrase {
    let facts = (item.badge.iter().chain(&item.figure)).chain([&item.detail]);
    let facts = compose::details(facts.cloned()).unwrap_or(words::ELLIPSIS);
    Captioned::new(item.control.label.clone(), facts).into()
}

/// What a block says, apart from its controls.
fn wording(block: &Block) -> Vec<(Role, Phrase)> {
    let heading = |phrase: &Phrase| (Role::Heading, phrase.clone());
    let text = |phrase: &Phrase| (Role::Text, phrase.clone());
    let headed = |title: &Phrase, lines: &[Phrase]| {
        Vec::from_iter([heading(title)].into_iter().chain(lines.iter().map(text)))
    };
    match block {
        Block::TitleBar { title, aside, .. } => headed(title, aside.as_slice()),
        Block::Heading(title) => vec![heading(title)],
        Block::Comment(comment) => vec![heading(&comment.heading), text(&comment.text)],
        Block::Headline {
            headline, aside, ..
        } => vec![heading(headline), text(aside)],
        Block::Text(phrase) | Block::Note(phrase) => vec![text(phrase)],
        Block::Picture(Picture { caption, .. }) | Block::Progress { caption, .. } => {
            vec![text(caption)]
        }
        Block::Clock(time, lines) => Vec::from_iter([time].into_iter().chain(lines).map(text)),
        Block::Result(result) => {
            Vec::from_iter([&result.cause].into_iter().chain(&result.facts).map(text))
        }
        Block::Plot(plot) => vec![text(&plot.description)],
        Block::Numbers(numbers) | Block::Table(numbers) => {
            Vec::from_iter(numbers.iter().map(|number| text(&number.clone().into())))
        }
        Block::Card(card) if card.control.is_none() => {
            let rows = rows(&card.board).filter_map(compose::list);
            let board = rows.reduce(|first, next| words::BoardRows { first, next }.into());
            let mut lines = [std::slice::from_ref(&card.badge.0), &card.lines].concat();
            lines.extend(board.map(|rows| Captioned::new(words::BOARD, rows).into()));
            headed(&card.title, &lines)
        }
        Block::Alert(_)
        | Block::Buttons(_)
        | Block::UnderBoard(_)
        | Block::Entry { .. }
        | Block::Choice { .. }
        | Block::NextColumn
        | Block::Calendar(_)
        | Block::CardRow { .. }
        | Block::UnseenRows(_)
        | Block::Scrubber(_)
        | Block::ListItem(_)
        | Block::Comparison(_)
        | Block::Card(_) => Vec::new(),
    }
}
