use std::task::Poll;

use bevy::text::TextLayoutInfo;

use super::{language_source::TestLanguages, prelude::*, tour::tour_with};
use crate::{
    game::features::settings::{ActiveSettings, LanguageSource, Languages},
    text::Locale,
};

/// Every letter of the language can be drawn, and every screen fits a window 320 pixels across.
pub fn assert_reads_well<S: LanguageSource + 'static>(locale: Locale, source: fn() -> S) {
    let speak = |rig: &mut Rig| {
        rig.app
            .insert_resource(Languages::new(source(), locale, None));
        rig.settle();
        assert_eq!(speaks(rig), locale.tag);
        assert_eq!(
            rig.get::<Letters>().drawable(locale.source()),
            locale.source()
        );
    };
    for window in super::layout::SMALLEST_WINDOWS {
        tour_with(speak, |rig| {
            super::layout::assert_screen_fits(rig, window, super::layout::SMALLEST_TEXT)
        });
    }
    let mut rig = Rig::new(seeded(4, 1));
    speak(&mut rig);
    assert_status_lines_fit(&mut rig);
}

/// The tour meets few of them, and a third line would run into the buttons.
fn assert_status_lines_fit(rig: &mut Rig) {
    rig.resize(320.0, 480.0);
    rig.settle();
    let draw = |In(line): In<Phrase>, style: Style, mut commands: Commands| {
        let room = Node {
            width: px(style.layout.dock.width() - 4.0),
            ..default()
        };
        commands
            .spawn((style.regular(&line, SMALL, Color::BLACK), room))
            .id()
    };
    let world = rig.app.world_mut();
    let texts = Vec::from_iter(
        status_lines().map(|line| world.run_system_cached_with(draw, line).unwrap()),
    );
    rig.settle();
    let too_long = texts.into_iter().filter_map(|text| {
        let (text, drawn) = rig
            .app
            .world()
            .entity(text)
            .components::<(&Text, &TextLayoutInfo)>();
        (drawn.glyphs.last().unwrap().line_index > 1).then_some(&text.0)
    });
    assert_eq!(Vec::from_iter(too_long), [""; 0]);
}

fn status_lines() -> impl Iterator<Item = Phrase> {
    let ids = Locale::ENGLISH
        .source()
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0));
    let message = |id, direction: Direction| Phrase::Message {
        id,
        arguments: vec![
            ("tile", Phrase::verbatim(16384)),
            ("letters", Phrase::verbatim("WASD")),
            (
                "marks",
                compose::list([words::MARK_UNDO, words::MARK_COACH]).unwrap(),
            ),
            (
                "date",
                dates::date(chrono::NaiveDate::from_ymd_opt(2027, 9, 28).unwrap()),
            ),
            ("row", words::row_along(direction)),
            ("best", advice::way(direction)),
            ("slide", advice::way(direction)),
        ],
    };
    ids.flat_map(move |id| match id {
        "hint-line" | "on-line" => Vec::new(),
        "controls-line" | "controls-line-rebound" => ["rule-line", "goal-line"]
            .map(|next| compose::and_then(message(id, Left), message(next, Left)))
            .into(),
        _ if id.starts_with("merit-") => (Direction::ALL)
            .map(|way| {
                words::HintLine {
                    way: advice::way(way),
                    merit: message(id, way),
                }
                .into()
            })
            .into(),
        _ if id.starts_with("storage-")
            || id.starts_with("daily-line")
            || id.ends_with("-line") =>
        {
            vec![message(id, Left)]
        }
        _ => Vec::new(),
    })
}

fn speaks(rig: &Rig) -> &'static str {
    rig.get::<Translator>().locale().tag
}

fn start(store: &TestStore, system: &str, asked_for: Option<&str>) -> (Rig, TestLanguages) {
    let (mut rig, source) = (Rig::on(store.clone(), None), TestLanguages::default());
    let (system, asked_for) = (Locale::best_of([system]), asked_for.and_then(Locale::find));
    (rig.app).insert_resource(Languages::new(source.clone(), system, asked_for));
    rig.settle();
    (rig, source)
}

fn choose(rig: &mut Rig, name: &str) {
    if rig.title() != "Language" {
        ["Menu", "Settings", "Language"]
            .into_iter()
            .for_each(|label| rig.tap(label));
    }
    rig.tap(name);
    rig.settle();
}

#[test]
fn a_choice_works_at_once_is_kept_and_comes_before_the_system() {
    let store = TestStore::default();
    let (mut rig, _) = start(&store, "fr-CA", None);
    assert_eq!(speaks(&rig), "fr");
    choose(&mut rig, "Deutsch");
    rig.assert_says("Sprache");
    assert!(rig.all::<Text>().contains(&Text::new("Sprache")));
    let (mut rig, _) = start(&store, "fr-CA", None);
    assert_eq!(speaks(&rig), "de");
    choose(&mut rig, "Auto");
    assert_eq!(speaks(&start(&store, "es", None).0), "es");
}

#[test]
fn a_language_that_was_asked_for_lasts_one_run_or_until_another_is_chosen() {
    let store = TestStore::default();
    choose(&mut start(&store, "en", None).0, "Deutsch");
    assert_eq!(speaks(&start(&store, "en", Some("es")).0), "es");
    assert_eq!(speaks(&start(&store, "en", None).0), "de");
    let (mut rig, _) = start(&store, "en", Some("es"));
    choose(&mut rig, "English");
    assert_eq!(speaks(&rig), "en");
}

#[test]
fn a_language_that_does_not_arrive_changes_nothing_and_can_be_chosen_again() {
    let (mut rig, source) = start(&TestStore::default(), "en", None);
    *source.0.lock().unwrap() = Some(Poll::Pending);
    choose(&mut rig, "Deutsch");
    rig.assert_says("Loading Deutsch…");
    *source.0.lock().unwrap() = Some(Poll::Ready(words::COACH_FAILED));
    rig.settle();
    assert!(rig.get::<Notice>().is_problem);
    assert_eq!(
        (speaks(&rig), &rig.get::<ActiveSettings>().language),
        ("en", &None)
    );
    *source.0.lock().unwrap() = None;
    choose(&mut rig, "Deutsch");
    assert_eq!(
        (speaks(&rig), rig.get::<Notice>().is_problem),
        ("de", false)
    );
}

#[test]
fn a_letter_that_no_font_has_is_drawn_as_a_question_mark_and_still_spoken() {
    let mut rig = Rig::new(seeded(4, 1));
    let path = Phrase::verbatim("/é/ไฟล์");
    (rig.app.world_mut().resource_mut::<Notice>()).lasting(words::file_saved(path));
    rig.settle();
    assert!(rig.all::<Text>().contains(&Text::new("Saved as /é/????")));
    rig.assert_says("/é/ไฟล์");
}
